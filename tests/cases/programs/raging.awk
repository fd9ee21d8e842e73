# Raging rooks: the fewer of the empty columns and the empty rows.
!columns[$1]++ { usedColumns++ }
!rows[$2]++ { usedRows++ }
END { print 1000000 - (usedColumns > usedRows ? usedColumns : usedRows) }
