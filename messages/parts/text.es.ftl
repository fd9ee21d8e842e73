
## Boards that can't be made. Each is a clause.

board-malformed-size = un tamaño es un número, o dos como 8x6
board-empty = un tablero necesita al menos una fila y una columna
board-side-too-long = un lado de este tablero puede medir como máximo { $longest }
board-too-many-rooks =
    en un tablero caben como máximo { $rooks ->
        [many] { $rooks } de torres
       *[other] { $rooks } torres
    }
board-rook-outside = la torre de { $square } está fuera del tablero de { $size }
board-malformed-map = las celdas no forman un mapa de { $size }
board-invalid-label = ningún país puede llevar el nombre que hay en { $square }

## Text that can't be read

two-sentences = { $first } { $second }
read-unexpected = Línea { $line }: se encontró { $found }, y se esperaba { $expected }.
read-end = el final del texto
read-no-board = No hay ningún tablero en este texto.
read-too-long = Un archivo puede tener como máximo { $megabytes } MB.
read-input-failed = No se puede leer la entrada: { $cause }.
read-impossible = Este tablero no es posible: { $cause }.
file-picture = Esto es una imagen, y un tablero se lee de un texto. Escribe el tablero o dibújalo aquí, o abre el texto del que salió la imagen.
file-workbook = Esto es una hoja de cálculo, un documento o un archivo comprimido, no texto simple. Guarda el tablero como CSV (UTF-8), o copia sus celdas y pégalas.
file-pdf = Esto es un PDF, no texto simple. Copia de él el tablero y pégalo.
file-markup = Esto es un documento con formato o un dibujo, no texto simple. Guarda el tablero como texto simple, o cópialo y pégalo.
file-compressed = Este archivo está comprimido. Descomprímelo primero.
file-utf-16 = Este texto está en UTF-16 («texto Unicode»); guárdalo como UTF-8.

## The $found of read-unexpected. Each $text is a part of the input, in quotes.

found-byte = el byte { $byte }
found-empty-row = una fila vacía
found-too-many-rows =
    un total de más de { $rows ->
        [many] { $rows } de filas
       *[other] { $rows } filas
    }
found-too-many-cells =
    una fila de más de { $cells ->
        [many] { $cells } de celdas
       *[other] { $cells } celdas
    }
found-separator =
    { $separator ->
        [space] un espacio
        [comma] una coma
        [semicolon] un punto y coma
       *[other] un tabulador
    } en { $text }
found-no-separator =
    { $text }, sin { $separator ->
        [space] espacios
        [comma] comas
        [semicolon] puntos y comas
       *[other] tabuladores
    }
found-ragged-row =
    una fila desigual de { $cells ->
        [one] { $cells } celda
       *[other] { $cells } celdas
    } ({ $text })
found-in-column = { $text } en la columna { $column }
found-one-number = un solo número en { $text }
found-third-number = un tercer número en { $text }
found-extra-cells = un exceso de celdas en { $text }
found-totals = una fila de totales en { $text }
found-rook-outside = una torre fuera del tablero en { $place }
found-fraction = un decimal en { $text }
found-fraction-or-thousands = un decimal o un millar en { $text }
found-rounded = un número redondeado en { $text }
found-rook-too-many = una torre de más
found-count = el recuento { $count }

## The $expected of read-unexpected

expected-utf-8 = texto en UTF-8; guárdalo como UTF-8
expected-whole-row = una fila entera entre comillas o entre corchetes
expected-comma-or = una coma o { $close }
expected-string-or-array = una cadena o una lista como fila
expected-cell = al menos una celda
expected-rows-alike = que las filas fueran todas cadenas o todas listas
expected-side-limit = como máximo { $longest }, el límite para un lado de este tablero
expected-any-side-limit = como máximo { $longest }, el límite para un lado
expected-no-separator = que no hubiera, como en la línea { $line }
expected-separators =
    { $separator ->
        [space] un espacio
        [comma] una coma
        [semicolon] un punto y coma
       *[other] un tabulador
    } entre las celdas, como en la línea { $line }
expected-cells = una de { $cells }, como en la línea { $line }
expected-label = un nombre sin tabuladores ni caracteres de control
expected-map = un mapa, no una lista de torres
expected-rooks = una fila de R y . o un par como "3 5"
expected-rook-or-dot = R para una torre o . para una casilla vacía
expected-keys = una clave "x" y una clave "y"
expected-pair = un par de números enteros, como "3 5"
expected-x-and-y = solo x e y
expected-one-per-heading = una bajo cada encabezado
expected-only-rooks = una torre
expected-from-one = 1 o más: las posiciones se cuentan desde 1
expected-plain-digits = un número sin separadores, como 1 o 1000
expected-all-digits = el número con todas sus cifras
expected-size = un tamaño: { $cause }
expected-size-once = el tamaño una sola vez, antes de la primera torre
expected-rook-limit =
    un máximo de { $rooks ->
        [many] { $rooks } de torres
       *[other] { $rooks } torres
    }
expected-count =
    { $pairs }, porque la lista tiene { $pairs ->
        [one] { $pairs } par
       *[other] { $pairs } pares
    }
expected-square = una casilla del tablero de { $size }

## What to do about it

advice-quote = Una celda entre comillas debe terminar en su línea.
advice-space = Un espacio no es una celda: escribe "." para el mar o una casilla vacía.
advice-title = Si es un título, empiézalo con "# ".
advice-names = Si un nombre tiene espacios, ponlo entre comillas dobles, y comas entre las celdas.
advice-rooks = Si es un tablero de torres, ábrelo en torres amigas o en torres furiosas.
advice-map = Si es un mapa, ábrelo en el problema de los mapas.
advice-keep-all = Para conservar todas las filas y columnas, añade la línea "# { $directive }".
advice-column-first = Se lee primero la columna; un encabezado "row,col" pone primero la fila.
advice-more-columns = Una lista con más columnas necesita un encabezado como "id,x,y", y una cuadrícula lleva R y puntos.
advice-larger-board = Para un tablero mayor, empieza con una línea como "# size: 2000000".
advice-count = Un número solo al principio es un recuento; el tamaño se escribe "# size: 8x8".

## What a text's author may not have meant

notice-title = La línea { $line } se omitió por ser un título: { $text }.
notice-row-or-title = La línea { $line } se leyó como una fila con el país { $text }. Si es un título, empiézalo con "# ".
notice-row-headings = La primera columna se omitió por ser los encabezados de las filas.
notice-comment = La línea { $line } se omitió por ser un comentario. Si es una fila, pon su primer # entre comillas.
notice-taken-apart = Se separaron banderas o sílabas, porque solo así las filas miden lo mismo. Para mantenerlas enteras, pon espacios entre las celdas.
notice-lined-up = Las líneas { $first } y { $second } se alinearon sin contar sus espacios.
notice-pairs = Cada fila es un par de números.
notice-only-r = El único país es R.
notice-name-per-line = Cada línea se leyó como un nombre, por ejemplo { $text }. Para un país por carácter, haz las líneas igual de largas, sin nada detrás.
notice-cell-per-character = Cada carácter de { $text } se leyó como una celda. Para un nombre por línea, termina cada una con una coma.
notice-run = { $text } se leyó como un solo nombre. Si los espacios son mar, escribe "." en su lugar.
notice-missing-value = { $text } se leyó como un país. Si es mar, escribe "." en su lugar.
notice-lookalikes = { $first } y { $second } son dos países, con los acentos guardados de distinta forma. Si son uno solo, vuelve a escribir ambos.
notice-letter-case = { $first } y { $second } se leyeron como un solo país, porque no se distinguen mayúsculas y minúsculas. La opción match-case los mantiene separados.
notice-row-first = La línea { $line } se tomó como encabezado: la fila va primero.
notice-top-left = La cuadrícula es de { $grid }, y se colocó arriba a la izquierda del tablero de { $board }.

## What the library's checkers find. Each is a clause.

flaw-uncolored-rook = no todas las torres tienen un color
flaw-no-such-color = no existe el color { $color }
flaw-splittable = el color { $color } podría dividirse
flaw-attacked = { $square } es atacada
flaw-unused-color = hay un color sin usar
flaw-lines-miscounted = las líneas vacías están mal contadas
flaw-outside = { $square } está fuera del tablero
flaw-safe-square = todavía hay una casilla segura
flaw-too-many-rooks = bastarían menos torres
flaw-wrong-countries = los países con color no son exactamente los del mapa
flaw-color-count = no hay { $colors } colores
flaw-neighbors = { $first } y { $second } son vecinos del mismo color
flaw-wrong-count = un recuento es incorrecto
flaw-proof-countries = la demostración nombra dos veces un país, o uno que no está en el mapa
flaw-proof-unsound = la demostración no es válida
flaw-wrong-status = el estado no se deduce de la coloración y la demostración
