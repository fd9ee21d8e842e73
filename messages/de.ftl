### German. It is model-written, and no native speaker has reviewed it.

## Building blocks

verbatim = { $text }
list-more = { $count } weitere
size = { $width }×{ $height }
headline = { $number } { $unit } { $rest }
cursor = Spalte { $column }, Zeile { $row }: { $content }
hint-nothing-left = Es gibt nichts mehr zu verbessern.

## Nouns that follow a count

noun-rooks =
    { $count ->
        [one] Turm
       *[other] Türme
    }
noun-colors =
    { $count ->
        [one] Farbe
       *[other] Farben
    }
noun-extra-rooks =
    { $count ->
        [one] Zusatzturm
       *[other] Zusatztürme
    }
noun-empty-rows =
    { $count ->
        [one] leere Zeile
       *[other] leere Zeilen
    }
noun-empty-columns =
    { $count ->
        [one] leere Spalte
       *[other] leere Spalten
    }
noun-safe-squares =
    { $count ->
        [one] sicheres Feld
       *[other] sichere Felder
    }
noun-countries =
    { $count ->
        [one] Land
       *[other] Länder
    }
noun-borders =
    { $count ->
        [one] Grenze
       *[other] Grenzen
    }
noun-mutual-neighbors =
    { $count ->
        [one] paarweise benachbartes Land
       *[other] paarweise benachbarte Länder
    }
noun-split-countries =
    { $count ->
        [one] geteiltes Land
       *[other] geteilte Länder
    }

## Facts beside the answer

fact-rooks = Türme
fact-repeats = Doppelte
fact-last-digits = Letzte drei Ziffern
fact-empty-rows = Leere Zeilen
fact-empty-columns = Leere Spalten
safe-squares = Sichere Felder
fact-countries = Länder
fact-borders = Grenzen

## A challenge's goal. With $capital, a condition stands alone as opposed to inside a sentence.

goal-none =
    { $capital ->
        [yes] Ohne
       *[no] ohne
    } { $noun }
goal-exactly =
    { $capital ->
        [yes] Genau
       *[no] genau
    } { $count } { $noun }
goal-most =
    { $capital ->
        [yes] Höchstens
       *[no] höchstens
    } { $count } { $noun }
goal-least =
    { $capital ->
        [yes] Mindestens
       *[no] mindestens
    } { $count } { $noun }
goal-now =
    { $known ->
        [yes] jetzt { $least }
       *[no] jetzt { $least } bis { $most }
    }
goal-sentence = Ziel: { $conditions }.

## Commands that are refused

refusal-damaged = Das gespeicherte Brett oder sein Zustand ist beschädigt.
refusal-out-of-range = Dieser Wert liegt außerhalb des erlaubten Bereichs.
refusal-size = „{ $text }“ geht nicht: { $cause }.
refusal-read-only = Dieses Brett ist schreibgeschützt.
refusal-size-fixed = Die Größe des Bretts gehört zur Aufgabe.
refusal-impossible = Das geht nicht: { $cause }.
refusal-off-board = { $square } liegt nicht auf diesem { $size }-Brett. Gezählt wird ab 1.
refusal-puzzle = Es gibt kein Rätsel namens „{ $name }“. Zur Wahl stehen { $names }.
refusal-algorithm = Es gibt keinen Algorithmus namens „{ $name }“. Dieses Rätsel bietet { $names }.
refusal-goal = Das Ziel „{ $goal }“ ist nicht lesbar. Schreibe Bedingungen wie { $example }>=3, mit =, <= oder >=, für { $names }.

## A board of rooks

rooks-noun = Brett
rooks-advice = Klicke oder ziehe: Türme setzen, entfernen.
rooks-next = Nächster Turm
rooks-introduction =
    Brett mit { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    } und { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }.
rooks-size-assumed = Die Liste nennt keine Größe, daher hat das Brett die Seitenlänge { $side }.
rooks-fit = An Türme anpassen ({ $size })
rooks-square =
    { $content }. Sieht { $row ->
        [one] { $row } Turm
       *[other] { $row } Türme
    } in der Zeile und { $column } in der Spalte.
square-rook = Turm
square-plain-rook = Turm, ohne Farbe
square-colored-rook = Turm, Farbe { $color }
square-extra-rook = Zusatzturm
square-safe = leer, sicher
square-attacked = leer, bedroht
square-empty = leer
legend-rook = Turm
legend-extra-rook = Zusatzturm
legend-extra-rooks = Zusatztürme
legend-safe = Ohne Zusatztürme sicher
legend-empty-line =
    { $line ->
        [row] Leere Zeile
       *[column] Leere Spalte
    }
legend-one-line-empty = Entweder Zeile oder Spalte leer

## A map

map-noun = Karte
map-advice = Ziehe vom Meer aus für ein neues Land, oder von einem Land aus, um es zu erweitern.
map-introduction =
    Karte mit { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    } und { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }.
map-needs-country = Gib bei „Land“ einen Namen ein oder wähle „Neues Land“.
map-bad-label = „{ $label }“ eignet sich nicht als Ländername. Versuche es mit einem Buchstaben oder einem Wort.
map-nothing-cut = Nichts wurde zerschnitten. Ein Schnitt muss von Rand zu Rand durch ein Land gehen.
tool-draw = Zeichnen
tool-knife = Messer
tool-paint = Malen
tool-brush = Pinsel
tool-bucket = Füllen
tool-rectangle = Rechteck
tool-pick = Pipette
tool-erase = Radierer
tool-knife-advice = Ziehe quer durch ein Land.
tool-brush-advice = Ziehe, um das Land zu malen.
tool-bucket-advice = Ein Klick füllt eine Fläche.
tool-rectangle-advice = Ziehe von Ecke zu Ecke.
tool-pick-advice = Wähle ein Land zum Malen.
tool-erase-advice = Ziehe, um Meer zu malen.
cell-sea = Meer.
cell-land =
    { $country }. { $count ->
        [0] Keine Nachbarn.
       *[other] Nachbarn: { $neighbors }.
    }
cell-country =
    { $state ->
        [colored] { $name }, Farbe { $color }
        [plain] { $name }, ohne Farbe
        [aside] { $name }, beiseitegelegt
       *[other] { $name }
    }
cell-neighbor =
    { $state ->
        [colored] { $name } mit Farbe { $color }
        [plain] { $name } ohne Farbe
        [aside] { $name } (beiseitegelegt)
       *[other] { $name }
    }
pointed-country = { $square } { $name }
pointed-sea = { $square } Meer
legend-aside = Beiseitegelegt
legend-proof = Nachbarn im Beweis

## Outlines

outlines-introduction =
    Karte mit { $countries ->
        [one] { $countries } Land
       *[other] { $countries } Ländern
    }.
outlines-selected =
    { $count ->
        [0] Wähle Länder auf der Karte, um sie umzubenennen, zu vereinen oder wegzulassen.
       *[other] Ausgewählt: { $countries }.
    }
outlines-neighbors =
    { $count ->
        [0] Ausgewählt: { $name }, ohne Nachbarn. Mit einem zweiten Land lässt sich eine Grenze hinzufügen oder entfernen.
       *[other] Ausgewählt: { $name }, grenzt an { $neighbors }. Mit einem zweiten Land lässt sich eine Grenze hinzufügen oder entfernen.
    }
outlines-distance =
    { $meters ->
        [yes] { $distance } m
       *[no] { $distance }
    }
outlines-bad-name =
    { $taken ->
        [yes] Ein anderes Land heißt schon „{ $name }“. Sollen beide eins werden, wähle sie aus und vereine sie.
       *[no] Ein Land braucht einen Namen.
    }
action-rename = Umbenennen
action-add-border = Grenze hinzufügen
action-remove-border = Ihre Grenze entfernen
outlines-locked-apart = { $first } und { $second } haben verschiedene vorgegebene Farben, ein Land hat aber nur eine. Gib eines unter „Farben vorgeben“ frei und vereine sie dann.
action-join = Vereinen
action-leave-out = Weglassen
action-keep = Rest weglassen
action-deselect = Auswahl aufheben
action-inexact = Nächste ungenaue Grenze zeigen
action-gap = Lücken bis { $distance } überbrücken
action-layer = Ebene
action-names = Namen aus
action-field = Name
advice-outlines = Wähle ein Land; Ziehen verschiebt.
pointed-open-sea = Meer
legend-tiny-country = Land, zu klein zum Zeichnen
legend-added-border = Nachbarn durch eine hinzugefügte Grenze
map-save-table = Als Tabelle speichern
map-save-geojson = Als GeoJSON speichern
map-save-neighbors = Nachbarn speichern
find-button = Land suchen…
find-short = Suchen…
find-title = Land suchen
refusal-not-found = Auf diesem Brett heißt nichts „{ $name }“.
outlines-no-polygons =
    Diese Datei enthält { $count ->
        [0] keine Objekte
        [one] ein Objekt, aber kein Polygon
       *[other] { $count } Objekte, aber kein Polygon
    }. Ein Land braucht eine Fläche, und Punkte und Linien haben keine.
outlines-no-layer = Es gibt keine Ebene namens „{ $name }“. Diese Datei enthält { $names }.
outlines-no-property =
    Kein Objekt hat eine Eigenschaft namens „{ $name }“. { $count ->
        [0] Es gibt auch keine, die als Name dienen könnte.
       *[other] Vorhanden: { $names }.
    }
outlines-needed = Nur eine aus GeoJSON oder TopoJSON gelesene Karte lässt sich als GeoJSON speichern.
outlines-too-new = Diese Karte wurde mit einer neueren Version von gridproof gespeichert.
outlines-too-many-features = Eine Karte darf höchstens { $most } Objekte haben.
outlines-too-many-points = Die Umrisse einer Karte dürfen höchstens { $most } Eckpunkte haben. Vereinfache sie zuerst, etwa mit mapshaper.
outlines-too-deep = Geometriesammlungen dürfen höchstens { $most } Stufen tief verschachtelt sein.
outlines-stacked = Mehr als { $most } Umrisse liegen übereinander. Behalte jedes Objekt nur einmal.
outlines-too-many-overlaps = Mehr als { $most } Paare dieser Umrisse überlappen oder kommen sich nahe. Es müssen weniger Objekte sein, oder nur eine Ebene.
outlines-bad-gap = Der Abstand muss eine Zahl ab 0 sein, ohne Einheit.
outlines-unknown-neighbor = Der Eintrag „gridproof“ der Datei nennt eine Grenze von „{ $name }“, aber kein Land heißt so. Der Name muss dort berichtigt oder die Grenze gelöscht werden.
file-other-map = Das ist ein Shapefile, eine KML-Datei oder ein GeoPackage. Wandle die Datei zuerst in GeoJSON um: mit mapshaper.org, mit „Exportieren“ in QGIS oder mit dem Befehl: ogr2ogr map.geojson DATEI
file-esri-json = Das ist Esri-JSON. Exportiere die Daten als GeoJSON oder rufe sie in diesem Format ab.
expected-json = gültiges JSON bei Zeichen { $column }
expected-rest-of-json = weiteres JSON; die Datei ist vielleicht abgeschnitten
expected-feature = GeoJSON oder TopoJSON mit einem "type"
expected-features = eine Sammlung mit einer Liste von Objekten
expected-layers = die "objects" einer Topologie
expected-geometry = eine Geometrie, etwa ein Polygon oder MultiPolygon
expected-positions = Ringe aus Positionen, jede ein Zahlenpaar wie [2.35, 48.85]
expected-arcs = Listen von Bogennummern unter { $count }
notice-no-area =
    { $count ->
        [one] Ein Objekt wurde übersprungen: Es ist ein Punkt, eine Linie oder leer.
       *[other] { $count } Objekte wurden übersprungen: Sie sind Punkte, Linien oder leer.
    }
notice-slivers =
    { $count ->
        [one] Die Umrisse von { $first } und { $second } decken sich nicht genau. Sie verlaufen nebeneinander, also sind es Nachbarn.
       *[other] { $count } Paare von Umrissen verlaufen nebeneinander, ohne sich genau zu decken, etwa { $first } und { $second }. Sie sind Nachbarn.
    }
notice-streets = Viele dieser Umrisse trennt eine Straße oder ein Fluss, daher sind sie keine Nachbarn. Mit einer erlaubten Lücke von { $distance } wären sie es.
notice-overlap =
    { $count ->
        [one] { $first } und { $second } überlappen sich, also sind es Nachbarn.
       *[other] { $count } Paare von Ländern überlappen sich, etwa { $first } und { $second }. Sie sind Nachbarn.
    }
notice-incomplete = Diese Karte ist unvollständig: Der ArcGIS-Server hat nur einen Teil der Objekte gesendet (exceededTransferLimit).
notice-property-renamed = In der gespeicherten Datei heißt die Eigenschaft „{ $old }“ nun „{ $new }“, weil gridproof dort seine eigene schreibt.

## Counting

noun-solutions =
    { $count ->
        [one] beste Lösung
       *[other] beste Lösungen
    }
count-fact = Beste Lösungen
count-button = Beste Lösungen zählen
count-waiting = wird gezählt…
count-missing =
    { $error ->
        [unproven] unbekannt
       *[outOfReach] zu aufwendig
    }
count-digits = eine Zahl mit { $digits } Stellen
count-place = Lösung { $place }
count-previous = Vorige Lösung
count-next = Nächste Lösung
count-box = Farben im Kasten
count-colorings = Färbungen
count-now-over = jetzt mehr als { $count }
count-out-of-reach = Das Zählen ist zu aufwendig: Die genaue Anzahl bräuchte zu viele Schritte oder zu viel Speicher.
count-unproven = Die kleinste Farbenzahl ist nicht bewiesen, daher lassen sich die besten Färbungen nicht zählen. Gib an, mit wie vielen Farben gezählt werden soll.
bad-effort = Der Aufwand muss eine ganze Zahl von 1 bis 4.294.967.295 sein.
count-bad-colors = Die Anzahl der Farben muss eine ganze Zahl von 0 bis 4.294.967.295 sein.

## Friendly rooks

friendly-title = Friedliche Türme
friendly-question = Wie viele Farben sind möglich, wenn Türme derselben Zeile oder Spalte gleich sein müssen?
friendly-task = Färbe alle Türme mit möglichst vielen Farben. Türme, die sich sehen, brauchen dieselbe Farbe.
friendly-algorithm = Gruppen vereinen
friendly-answer =
    { $rooks ->
        [0] auf einem leeren Brett. Setze zuerst einen Turm.
        [one] ist alles, was ein Turm haben kann.
       *[other] höchstens für diese { $rooks } Türme: eine je verbundene Gruppe.
    }
friendly-in-row = in Zeile { $row }
friendly-in-column = in Spalte { $column }
friendly-too-large-to-try = Dieses Brett ist zu groß, um es von Hand zu färben: Möglich sind höchstens { $rooks } Türme.
friendly-mistake = Die Türme auf { $first } und { $second } bedrohen einander { $line }.
friendly-unfinished =
    Noch { $rooks ->
        [one] { $rooks } Turm
       *[other] { $rooks } Türme
    } zu färben.
friendly-valid =
    Gültig: Kein Turm ist bedroht. Du kannst aber mehr als { $colors ->
        [one] { $colors } Farbe
       *[other] { $colors } Farben
    } verwenden.
friendly-best =
    Besser geht es nicht: { $colors ->
        [one] { $colors } Farbe
       *[other] { $colors } Farben
    }, und kein Turm ist bedroht.
friendly-hint-tied = So geht es nicht auf: Eine Kette von Türmen verbindet { $first } und { $second }, also brauchen sie dieselbe Farbe.
friendly-hint-free = So erreichst du nicht die meisten Farben: Nichts verbindet { $first } und { $second }, also färbe sie verschieden.
friendly-hint-sees = { $square } sieht { $seen } und braucht daher auch Farbe { $color }.
friendly-hint-new = Nichts verbindet { $square } mit einem gefärbten Turm, also ist eine neue Farbe möglich: { $color }.
friendly-too-large-to-step = Dieses Brett ist zu groß für Einzelschritte: Möglich sind höchstens { $rooks } Türme.
friendly-pseudocode =
    gib jedem Turm eine eigene Gruppe
    für je zwei Türme, die sich sehen:
      sind die Gruppen verschieden, vereine sie
      sonst tue nichts
    gib jeder Gruppe eine eigene Farbe
friendly-step-start =
    Am Anfang steht jeder Turm für sich: { $groups ->
        [one] { $groups } Gruppe
       *[other] { $groups } Gruppen
    }.
friendly-step-merge =
    { $first } und { $second } sehen sich { $line }, also geht Gruppe { $goes } in Gruppe { $stays } auf. Es { $groups ->
        [one] bleibt { $groups } Gruppe
       *[other] bleiben { $groups } Gruppen
    }.
friendly-step-same = { $first } und { $second } sehen sich { $line }, gehören aber schon beide zu Gruppe { $group }.
friendly-step-end =
    Kein Paar ist mehr übrig. Jede Gruppe bekommt eine eigene Farbe: { $colors ->
        [one] { $colors } Farbe
       *[other] { $colors } Farben
    }.
friendly-why-empty = Es gibt keine Türme, also auch nichts zu färben.
friendly-why-alone = Ein einzelner Turm hat eine Farbe und bedroht niemanden.
friendly-why-choose =
    { $drawn ->
        [yes] Wähle
       *[no] Es sind zu viele Linien zum Zeichnen. Wähle
    } zwei Türme, um zu sehen, was sie verbindet.
friendly-why-choose-second = Wähle nun einen zweiten Turm zum Vergleich mit { $first }.
-friendly-rule = Türme, die sich in einer Zeile oder Spalte sehen, brauchen dieselbe Farbe.
friendly-why-one-group = { -friendly-rule } Diese Linien verbinden alle { $rooks } Türme zu einer Gruppe. Mit einer zweiten Farbe gäbe es also Streit.
friendly-why-all-apart = { -friendly-rule } Keiner dieser { $rooks } Türme sieht einen anderen, also hat jeder seine eigene Farbe.
friendly-why-groups = { -friendly-rule } Diese Linien verbinden die { $rooks } Türme zu { $groups } Gruppen, und eine Gruppe kann nur eine Farbe haben. Keine Linie verbindet zwei Gruppen, also bekommt jede ihre eigene.
friendly-why-no-chain = Keine Kette führt von { $first } nach { $second }. Der eine Turm gehört zu Gruppe { $one }, der andere zu Gruppe { $other }, und diese Gruppen haben keine Zeile oder Spalte gemeinsam. Die beiden Türme dürfen also verschiedene Farben haben.
friendly-why-chain =
    { $links ->
        [one] Die Türme auf { $first } und { $second } sehen sich, also brauchen sie dieselbe Farbe.
       *[other] Eine Kette aus { $links } Gliedern führt von { $first } nach { $second }. Jeder Turm darin sieht den nächsten und braucht dessen Farbe. Also haben auch beide Enden dieselbe Farbe.
    }

## Raging rooks

raging-title = Wütende Türme
raging-question = Wie viele Zusatztürme genügen für alle Felder, wenn jeder seine Zeile und Spalte bedroht?
raging-task = Setze möglichst wenige Türme dazu, bis kein Feld mehr sicher ist.
raging-algorithm = Linien zählen
raging-answer =
    { $rooks ->
        [0] sind nötig: Jedes Feld ist schon bedroht.
        [one] ist nötig, um jedes Feld zu bedrohen.
       *[other] sind das Minimum, um jedes Feld zu bedrohen: einer je leere { $line ->
            [row] Zeile
           *[column] Spalte
        }.
    }
raging-foretold = Nötige Zusatztürme: { $rooks }.
raging-download = Zusatztürme speichern
raging-unfinished =
    { $squares ->
        [one] Nur { $square } ist noch sicher.
       *[other] { $squares } Felder sind noch sicher, zum Beispiel { $square }.
    }
raging-placed =
    Du hast { $rooks ->
        [one] { $rooks } Zusatzturm
       *[other] { $rooks } Zusatztürme
    } gesetzt.
raging-valid =
    Gültig: Kein Feld ist sicher. Es geht aber mit weniger als { $rooks ->
        [one] { $rooks } Zusatzturm
       *[other] { $rooks } Zusatztürmen
    }.
raging-best =
    Besser geht es nicht: { $rooks ->
        [one] { $rooks } Zusatzturm
       *[other] { $rooks } Zusatztürme
    }, und kein Feld ist sicher.
raging-wasted =
    { $count ->
        [one] Der Turm auf { $squares } ist verschenkt.
       *[other] Diese Türme sind verschenkt: { $squares }.
    }
raging-hint-wasted = So geht es nicht mit den wenigsten Türmen: Der Turm auf { $square } bringt dich dem Ziel nicht näher. Nimm ihn weg.
raging-hint-place = Spalte { $column } und Zeile { $row } waren beide leer, also besetzt ein Turm auf { $square } zwei Linien zugleich.
raging-too-large-to-step = Dieses Brett ist zu groß für Einzelschritte: Möglich sind höchstens { $rooks } Türme und { $side } Felder pro Seite.
raging-pseudocode =
    zu Beginn sind alle Linien leer
    markiere Zeile und Spalte jedes Turms
    zähle die leeren Zeilen
    zähle die leeren Spalten
    solange eine Zeile und eine Spalte leer sind:
      setze einen Turm auf die erste Kreuzung
    gib die kleinere Anzahl aus
raging-step-start = Noch ist keine Linie markiert, also gilt jedes Feld als sicher.
raging-step-mark = Der Turm auf { $square } markiert Spalte { $column } und Zeile { $row }.
raging-step-rows =
    { $count ->
        [0] Es bleibt keine leere Zeile.
        [one] Es bleibt { $count } leere Zeile: { $lines }.
       *[other] Es bleiben { $count } leere Zeilen: { $lines }.
    }
raging-step-columns =
    { $count ->
        [0] Es bleibt keine leere Spalte.
        [one] Es bleibt { $count } leere Spalte: { $lines }.
       *[other] Es bleiben { $count } leere Spalten: { $lines }.
    }
raging-step-place = Spalte { $column } und Zeile { $row } sind beide leer. Ein Turm auf { $square } besetzt beide.
raging-step-end =
    In jeder { $line ->
        [row] Zeile
       *[column] Spalte
    } steht ein Turm, also ist kein Feld sicher. Dafür { $rooks ->
        [one] war { $rooks } Zusatzturm
       *[other] waren { $rooks } Zusatztürme
    } nötig.
raging-why-covered =
    { $line ->
        [row] In jeder Zeile steht ein Turm, und jedes Feld liegt in einer Zeile.
       *[column] In jeder Spalte steht ein Turm, und jedes Feld liegt in einer Spalte.
    } Also ist kein Feld sicher.
raging-why-fewer =
    Dieses Brett hat { $rows ->
        [one] { $rows } leere Zeile
       *[other] { $rows } leere Zeilen
    } und { $columns ->
        [one] { $columns } leere Spalte
       *[other] { $columns } leere Spalten
    }. { $fewer ->
        [0] Ohne einen weiteren Turm
        [one] Ein Turm besetzt höchstens je eine davon. Mit nur { $fewer } Zusatzturm
       *[other] Ein Turm besetzt höchstens je eine davon. Mit nur { $fewer } Zusatztürmen
    } bleiben eine Zeile und eine Spalte leer, und sie kreuzen sich in einem sicheren Feld.
raging-why-choose = Wähle einen Zusatzturm, um ihn wegzunehmen.
raging-why-without =
    Ohne diesen Turm sind Spalte { $column } und Zeile { $row } wieder leer, und { $square } ist { $others ->
        [0] sicher
        [one] sicher, ebenso { $others } weiteres Feld
       *[other] sicher, ebenso { $others } weitere Felder
    }. Das gilt für jeden Zusatzturm: Keiner ist entbehrlich.
raging-why-choose-another = Wähle einen anderen Zusatzturm, oder ein beliebiges anderes Feld, um diesen zurückzustellen.

## Map coloring

map-title = Karten färben
map-question = Wie viele Farben genügen, wenn Länder mit gemeinsamer Grenze verschieden sein müssen?
map-task = Färbe alle Länder mit möglichst wenigen Farben. Nachbarn brauchen verschiedene Farben.
task-within = Nimm bis zu { $colors } Farben. Nachbarn brauchen verschiedene Farben.
map-answer-empty = auf offenem Meer. Zeichne zuerst ein Land.
map-answer-alone = ist alles, was ein Land braucht.
map-answer-apart = genügt: Keines dieser { $countries } Länder berührt ein anderes.
map-answer-fewest = sind das Minimum für diese { $countries } Länder.
map-answer-enough = genügen für diese { $countries } Länder. Ob es mit weniger geht, ist nicht bekannt.
map-answer-impossible =
    { $proven ->
        [yes] sind nötig
       *[no] sind das beste gefundene Ergebnis
    }. Mit vier geht es nicht, weil Länder { $split ->
        [yes] geteilt sind
       *[no] übereinanderliegen
    }.
map-answer-undecided = sind das beste gefundene Ergebnis. Ob vier genügen, bleibt offen.
map-answer-past-seven =
    { $proven ->
        [yes] sind nötig
       *[no] sind das gefundene Minimum
    }. Auf dem Torus reichen sieben nur, wenn kein Land geteilt ist.
map-split =
    { $count ->
        [one] { $countries } ist geteilt, und alle Teile haben dieselbe Farbe.
       *[other] { $countries } sind geteilt, und die Teile eines Landes haben jeweils dieselbe Farbe.
    }
map-split-on-torus = Geteilt, auch über die Ränder hinweg: { $countries }. Die Teile eines Landes haben dieselbe Farbe.
map-split-notice = { $warning } Die Option pieces macht jeden Teil zu einem eigenen Land.
map-separate = Jeden Teil zum Land machen
map-too-large-to-try = Diese Karte ist zu groß, um sie von Hand zu färben: Möglich sind höchstens { $countries } Länder.
map-mistake = { $first } und { $second } grenzen aneinander und haben beide Farbe { $color }.
map-unfinished =
    Noch { $countries ->
        [one] { $countries } Land
       *[other] { $countries } Länder
    } zu färben.
map-best =
    Besser geht es nicht: { $colors ->
        [one] { $colors } Farbe
       *[other] { $colors } Farben
    }, und alle Nachbarn sind verschieden gefärbt.
map-valid =
    Gültig: Alle Nachbarn sind verschieden gefärbt. { $beaten ->
        [yes] Es geht aber mit weniger als { $colors } Farben.
       *[no] Ob weniger als { $colors } Farben genügen, ist nicht bekannt.
    }
map-within = Gelöst: Alle Nachbarn sind verschieden, mit höchstens { $colors } Farben.
map-hint-clash = So geht es nicht auf: { $clash } Färbe eines der beiden Länder um.
map-hint-unknown = Eine kurze Suche kann nicht klären, ob es so aufgeht.
map-hint-take-back =
    So geht es { $more ->
        [yes] nicht mit den wenigsten Farben
       *[no] nicht
    } auf. { $alone ->
        [yes] Entferne die Farbe von
       *[no] Vielleicht muss mehr als eine Farbe weg. Entferne zuerst die von
    } { $country }.
map-hint-color =
    { $forced ->
        [yes] Die Nachbarn von { $country } haben alle anderen Farben, also bleibt nur Farbe { $color }.
       *[no] { $country } bekommt Farbe { $color }. Der Rest lässt sich dann immer noch färben.
    }
map-too-large-to-step = Diese Karte ist zu groß für Einzelschritte: Möglich sind höchstens { $countries } Länder.
map-greedy = Greedy
map-backtracking = Backtracking
map-kempe = Kempe-Tausch
map-greedy-pseudocode =
    für jedes Land, in alphabetischer Folge:
      gib ihm die kleinste freie Farbe
      haben die Nachbarn alle { $enough }, nimm eine neue
    zähle die Farben
map-backtracking-pseudocode =
    nimm das nächste Land im Alphabet:
      probiere die nächste freie Farbe
      gibt es keine, ist es eine Sackgasse:
        nimm die letzte Wahl zurück
    zähle die Farben
map-kempe-pseudocode =
    lege das Land mit den wenigsten Nachbarn weg
    hole alle zurück, das letzte zuerst:
      gib ihm eine Farbe, die kein Nachbar hat
      haben die Nachbarn alle vier:
        tausche zwei Farben entlang einer Kette
        notfalls nimm die Farbe eines Nachbarn
    zähle die Farben
map-heawood-pseudocode =
    lege das Land mit den wenigsten Nachbarn weg
    hole alle zurück, das letzte zuerst:
      gib ihm eine Farbe, die kein Nachbar hat
      haben die Nachbarn alle 7, nimm eine neue
    zähle die Farben
map-step-start =
    { $count ->
        [one] { $count } Land ist
       *[other] { $count } Länder sind
    } zu färben.
map-step-start-in-order =
    { $count } Länder sind zu färben, in alphabetischer { $lettered ->
        [yes] Reihenfolge, zuerst die Namen mit einem Buchstaben, dann die mit zwei
       *[no] Reihenfolge
    }: { $countries }.
map-step-tally = bei diesem Schritt in Gebrauch.
map-step-aside =
    { $country } hat noch { $neighbors ->
        [one] { $neighbors } Nachbarn
       *[other] { $neighbors } Nachbarn
    }{ $fewest ->
        [yes] , und kein Land im Spiel hat weniger.
       *[no] .
    } Das Land wird beiseitegelegt.
map-step-colors =
    { $count ->
        [one] die Farbe
       *[other] die Farben
    } { $colors }
map-step-color =
    { $country } { $sees ->
        [yes] sieht { $seen }
       *[no] hat keinen gefärbten Nachbarn
    } { $retries ->
        [yes] und hat { $tried } schon probiert. Das Land bekommt
       *[no] und bekommt
    } Farbe { $color }.
map-step-stuck = { $country } steckt fest: Keine der { $enough } Farben ist mehr frei.
map-step-uncolor = { $country } gibt Farbe { $color } wieder ab.
map-step-swap =
    Tausche die Farben { $first } und { $second } hier: { $countries }. Kein anderes Land in einer dieser Farben berührt { $count ->
        [one] dieses Land
       *[other] diese Länder
    }, also entsteht kein Konflikt.
map-step-double =
    { $first ->
        [yes] Ein Tausch allein hilft nicht, also würde Kempe zwei zugleich machen. Der erste
       *[no] Der zweite
    } nimmt { $twin } die Farbe { $freed } und tauscht sie mit { $other }, und zwar hier: { $countries }. Für sich allein ist er sicher.
map-step-tangled = Doch die beiden Ketten berühren sich. Nach beiden Tauschen sind die Nachbarn { $countries } gleichfarbig. Das ist die Lücke in Kempes Beweis.
swap-switch = Kempe-Ketten tauschen
swap-advice = Wähle ein Land und über dem Brett eine zweite Farbe.
swap-button = Tauschen
swap-same = { $name } hat schon die Farbe { $color }. Wähle eine andere.
swap-given = Diese Kette lässt sich nicht tauschen: Die Farbe von { $name } ist vorgegeben.
swap-chain = Die Kette der Farben { $first } und { $second }: { $countries }.
swap-done = Getauscht. { $chain }
swap-no-answer = Es wurde nichts getauscht, denn das Ergebnis wäre keine beste Färbung.
map-step-too-long = Nach { $steps } Schritten ist noch kein Ende erreicht, daher stoppt die Wiedergabe hier.
map-step-failed = Der Algorithmus hat keine Versuche mehr übrig und keinen Weg mit { $enough } Farben gefunden.
map-step-done =
    Fertig, mit { $colors ->
        [one] { $colors } Farbe
       *[other] { $colors } Farben
    }.
map-step-done-poorly = Fertig, mit { $colors } Farben. Diese Karte lässt sich aber mit { $fewest } färben.
map-why-empty = Es gibt keine Länder, also auch nichts zu färben.
map-why-apart = Kein Land grenzt an ein anderes, also genügt eine Farbe.
map-why-border = { $countries } grenzen aneinander, also genügt eine Farbe nicht.
map-why-triangle = { $countries } berühren sich alle gegenseitig, also brauchen sie 3 Farben.
map-why-ring = { $countries } bilden einen Ring aus { $count } Ländern. Zwei Farben müssten sich darin abwechseln, und bei ungerader Länderzahl hätte das letzte Land die Farbe des ersten. Also sind 3 nötig.
map-why-mutual = { $countries } berühren sich alle gegenseitig, also dürfen keine zwei dieselbe Farbe haben. Sie brauchen { $count } Farben.
map-why-wheel = { $ring } bilden einen Ring aus { $count } Ländern, und ein ungerader Ring braucht 3 Farben. { $hub } berührt sie alle und braucht daher eine vierte.
map-why-search = Betrachte nur diese { $count } Länder: { $countries }. Probiert man alle Färbungen mit { $fewer } Farben durch, haben immer zwei Nachbarn dieselbe Farbe. Also sind { $needs } nötig.
map-why-found =
    { $proven ->
        [yes] Die gezeigte Färbung kommt mit { $colors } aus, besser geht es also nicht.
       *[no] Die gezeigte Färbung kommt mit { $colors } aus. Der Suche gingen die Schritte aus, bevor sie klären konnte, ob schon { $needed } genügen.
    }
map-why-so-far = Die gezeigte Färbung kommt mit { $colors } aus. Ob schon { $needed } genügen, steht noch nicht fest.
map-why-pieces =
    Hier { $count ->
        [one] besteht
       *[other] bestehen
    } { $countries } aus mehreren Teilen; sie sind umrandet.
map-why-theorem = { $found } Der Vier-Farben-Satz bleibt gültig: Er gilt nur für zusammenhängende Länder.

## Given colors, and new puzzles

legend-given = Vorgegebene Farbe
given-task = Färbe den Rest mit den Farben 1 bis 4, sodass Nachbarn verschieden sind. Ein Schloss zeigt eine vorgegebene Farbe.
given-answer = färben diese { $countries } Länder; die vorgegebenen bleiben erhalten.
given-answer-failed =
    sind hier in Gebrauch, aber { $proven ->
        [yes] keine Färbung mit vier passt zu den vorgegebenen
       *[no] ob eine Färbung mit vier zu den vorgegebenen passt, bleibt offen
    }.
given-outlook =
    { $left ->
        [none] Keine Färbung mit vier Farben passt zu den vorgegebenen.
        [one] Genau eine Färbung passt zu den vorgegebenen Farben.
        [many] Mehr als eine Färbung passt zu den vorgegebenen Farben.
       *[unknown] Die Suche kann nicht klären, wie viele Färbungen zu den vorgegebenen Farben passen.
    }
given-inexact-border =
    { $clash ->
        [yes] { $first } und { $second } haben dieselbe vorgegebene Farbe, sind aber Nachbarn, auch wenn sich ihre Umrisse nicht genau decken. In einer mit einem älteren gridproof gespeicherten Karte kann diese Grenze gefehlt haben. Beim Bearbeiten lässt sich eine Farbe ändern oder die Grenze entfernen.
       *[no] Die vorgegebenen Farben passen zu keiner Färbung, seit auch ungenaue Umrisse Nachbarn sind, etwa { $first } und { $second }. In einer mit einem älteren gridproof gespeicherten Karte kann diese Grenze gefehlt haben. Beim Bearbeiten lässt sich eine Farbe ändern oder die Grenze entfernen.
    }
given-solved = Gelöst! Alle Nachbarn sind verschieden gefärbt, und die vorgegebenen Farben stimmen.
given-why-four = Sind Farben vorgegeben, wird mit vier Farben gespielt.
given-why-clash = { $countries } grenzen aneinander und haben dieselbe vorgegebene Farbe.
given-why-search = Probiert man alle Wege durch, den Rest mit vier Farben zu färben, haben immer zwei Nachbarn dieselbe Farbe.
given-no-steps =
    { $kempe ->
        [yes] Der Kempe-Tausch würde die vorgegebenen Farben ändern. Wähle einen anderen Algorithmus.
       *[no] Keine Färbung passt zu den vorgegebenen Farben, also gibt es keine Schritte zu zeigen.
    }
given-switch = Farben vorgeben
given-advice = Wähle eine Farbe, dann ein Land, um sie festzulegen. Noch einmal gibt es wieder frei.
given-clear = Alle freigeben
given-done = Fertig
clues-need-four = Für diese Karte wurde keine Färbung mit vier Farben gefunden, daher ergibt sie kein Rätsel.
clues-none =
    Auf dieser Karte wurde kein { $level ->
        [easy] leichtes
        [medium] mittelschweres
       *[hard] schweres
    } Rätsel gefunden. Dafür müssen sich mehr Länder berühren.
fresh-new = Neues Rätsel
fresh-next = Nächstes Rätsel
fresh-make = Zum Rätsel machen
fresh-level = Stufe
fresh-easy = Leicht
fresh-medium = Mittel
fresh-hard = Schwer
fresh-seed-button = Rätsel aus Startwert…
fresh-seed-about = Sind Startwert, Stufe und Größe gleich, entsteht immer dasselbe Rätsel.
try-pencil = Bleistift
try-hint-more = Drücke noch einmal „Tipp“, um mehr zu erfahren.
fresh-size = Größe
advanced = Erweitert
lesson-look = Sieh dir { $country } an. Welche Farben haben die Nachbarn?
lesson-look-at-several = Sieh dir { $countries } an. Welche Farben sind jeweils noch möglich?
lesson-one-left = Die Nachbarn von { $country } haben die Farben { $seen }. Es bleibt nur Farbe { $color }.
lesson-pair = { $first } und { $second } sind Nachbarn, und beiden bleiben nur die Farben { $pair }. Zusammen verbrauchen sie beide Farben. { $country } berührt beide Länder und kann daher keine davon haben.
lesson-forced = { $country } hat Farbe { $color }
lesson-chain = Angenommen, { $first } hat nicht Farbe { $color }. Dann folgt eins aus dem anderen: { $forced }. Also hat { $first } oder { $last } Farbe { $color }. { $country } berührt beide und kann sie daher nicht haben.
lesson-move = Also hat { $country } Farbe { $color }.

## Checking an answer

review-button = Meine Lösung prüfen
review-about = Füge deine Lösung ein oder öffne ihre Datei: eine Zahl oder alles, was dein Programm berechnet hat. Das Brett bleibt, wie es ist.
review-field = Deine Lösung
review-file = Datei wählen…
review-submit = Prüfen
review-empty = Diese Antwort ist leer, es gibt also nichts zu prüfen. Deine Einträge auf dem Brett bleiben, wie sie sind.
review-waiting = Das Brett ist noch nicht gelöst. Versuche es gleich noch einmal.
review-pasted = Ist „{ $text }“ deine Lösung oder ein anderes Brett?
review-pasted-check = Als meine Lösung prüfen
review-pasted-open = Als Brett öffnen
review-number-right = { $number } ist die Lösung.
review-last-three = Das sind nur die letzten drei Ziffern der Antwort. Gib die ganze Zahl an.
review-number-unproven = { $number } ist das beste gefundene Ergebnis, aber nicht als Lösung bewiesen.
review-number-wrong =
    { $number } ist nicht { $proven ->
        [yes] die Lösung
       *[no] das beste gefundene Ergebnis
    }.
review-off-board = { $square } liegt nicht auf diesem { $size }-Brett.
review-other-size = Das Gitter der Lösung hat nicht die Größe des Bretts, { $size }.
review-occupied = Auf { $square } steht schon ein Turm.
review-no-rook = Auf { $square } steht kein Turm.
review-no-country = Auf dieser Karte gibt es kein Land namens „{ $name }“.
review-colored-sea = { $square } ist Meer und kann keine Farbe haben.
review-two-colors = { $name } hat zwei verschiedene Farben.
review-for-one = Der erste steht auf { $name }.
review-clash = { $first } und { $second } grenzen aneinander und haben dieselbe Farbe.
review-blank =
    { $countries } { $count ->
        [one] hat
       *[other] haben
    } keine Farbe.
review-fifth-color = { $name } hat eine fünfte Farbe, doch bei vorgegebenen Farben wird mit vier gespielt.
review-fifth-needless = { $name } hat eine fünfte Farbe, doch für diese Karte reichen vier.
review-color-needless = { $name } hat eine Farbe zu viel: Für diese Karte reichen { $enough }.
review-given-changed =
    Für { $first } und { $second } { $same ->
        [yes] ist dieselbe Farbe vorgegeben, doch in dieser Lösung sind sie verschieden
       *[no] sind verschiedene Farben vorgegeben, doch in dieser Lösung sind sie gleich
    } gefärbt.
answer-bad-json = Dieses JSON ist kein Ergebnis in der Form, die gridproof ausgibt.
answer-unreadable = Das lässt sich nicht als Antwort für dieses Brett lesen. Gib eine Zahl, ein ganzes Raster oder eine Tabelle an.
expected-colored-rook = Spalte, Zeile und Farbe, etwa "3 5 rot"
expected-colored-country = ein Land und seine Farbe, etwa "Ohio, rot"

## The element: modes and their controls

mode = Modus
mode-edit = Ändern
mode-answer = Lösung
mode-why = Warum?
mode-steps = Schritte
mode-try = Knobeln
tools = Werkzeug
country = Land
country-new = Neues Land
country-named = Land { $name }
countries = Länder
steps-algorithm = Algorithmus
steps-pseudocode = Pseudocode
steps-back = Zurück
steps-play = Start
steps-pause = Pause
steps-forward = Vor
steps-slider = Schritt
steps-tally = { $step } von { $last }
try-hint = Tipp
try-start-over = Von vorn
try-reveal = Aufdecken
try-reveal-warning = Wenn du die Lösung ansiehst, zählt diese Aufgabe nicht mehr als erledigt.
try-unreveal = Zu meinem Versuch
color = Farbe
color-numbered = Farbe { $color }
colors = Farben

## The element: around the board and the answer

canvas-label = { $introduction } Die Pfeiltasten bewegen den Cursor; das Fragezeichen zeigt alle Tasten.
advice-distant = Klicken vergrößert, Ziehen verschiebt.
advice-distant-colors = Wähle ein Land zum Färben. Ein kleines wird erst vergrößert.
pointed-outcome = Nach einem Klick: { $number } { $unit }
invite-rook = Setze hier einen Turm
invite-country = Ziehe hier, um ein Land zu zeichnen
finger-pans = Finger schiebt
finger-draws = Finger zeichnet
view = Ansicht
view-zoom-in = Vergrößern
view-zoom-out = Verkleinern
view-whole = Ganzes Brett
graph-button = Graph
graph-of-map = Jeder Knoten ist ein Land, jede Kante eine Grenze. Knoten lassen sich ziehen.
graph-of-rooks = Zeilen links, Spalten rechts. Jeder Turm ist eine Kante: Wähle Zeile, dann Spalte.
graph-too-large-map = Dieser Graph ist zu groß zum Zeichnen. Die Obergrenze: { $countries } Länder und { $borders } Grenzen.
graph-too-large-rooks = Dieser Graph ist zu groß zum Zeichnen. Die Obergrenze: { $side } Felder je Seite und { $rooks } Türme.
graph-line =
    { $line ->
        [row] Zeile
       *[column] Spalte
    } { $number }
graph-line-empty =
    { $line ->
        [row] Zeile
       *[column] Spalte
    } { $number }, ohne Turm.
graph-line-joined =
    { $line ->
        [row] Zeile { $number }, verbunden mit Spalte { $others }.
       *[column] Spalte { $number }, verbunden mit Zeile { $others }.
    }
wrap-switch = Ränder verbinden: ein Torus
wrap-only-grids = Nur bei einer Rasterkarte lassen sich die Ränder verbinden.
notice-almost-wrap = Zeile { $line } ist nur ein Kommentar, die Karte bleibt also flach. Eine eigene Zeile „# wrap“ verbindet ihre Ränder.
wrap-doughnut = Die Karte auf einem Donut
wrap-turn = Donut drehen
view-go-to = Gehe zu…
legend = Legende
loading = Brett wird geladen…
loading-named = { $name } wird geladen…
working = Brett wird bearbeitet…
solving = Wird gelöst…
not-solved = Noch nicht gelöst.
search-longer = Länger suchen
search-open = Der Suche sind die Schritte ausgegangen.
search-stopped = Die Suche wurde abgebrochen.
solve = Lösen
challenge = Aufgabe
challenge-met = Aufgabe geschafft!
challenge-met-spoken = Aufgabe geschafft.
condition-met = Erfüllt:
condition-unmet = Nicht erfüllt:
skipped-question = Gehört alles zum Brett?
skipped-keep = Alle Zeilen und Spalten behalten
paste-doubtful = „{ $text }“ sieht nicht wie ein Brett aus, daher bleibt deines unverändert.
paste-anyway = Trotzdem öffnen

## The element: buttons and dialogs

undo = Rückgängig
undo-waits = Du bist wieder beim früheren Brett, so wie du es verlassen hast. „Rückgängig“ hält hier an.
undo-further = Seine letzte Änderung zurücknehmen
redo = Wiederholen
lost-rooks =
    { $count ->
        [one] Die neue Größe hat einen Turm abgeschnitten.
       *[other] Die neue Größe hat { $count } Türme abgeschnitten.
    } „Rückgängig“ holt das ganze Brett zurück.
lost-countries = Die neue Größe hat Land von { $countries } abgeschnitten. „Rückgängig“ holt die ganze Karte zurück.
lost-layer = Deine Änderungen gehören zur Ebene „{ $layer }“ und fehlen in dieser. „Rückgängig“ holt sie zurück.
lost-givens = Dieses Rätsel hat eigene vorgegebene Farben. Rückgängig holt die früheren zurück.
lost-marks =
    { $count ->
        [one] Das hat einen deiner Einträge unter „Knobeln“ entfernt. „Rückgängig“ holt ihn zurück.
       *[other] Das hat { $count } deiner Einträge unter „Knobeln“ entfernt. „Rückgängig“ holt sie zurück.
    }
clear = Leeren
random = Zufall
open-file = Öffnen…
more = Mehr
more-board = Brett
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
save-text = Als Text speichern
patterns = Muster
match-case = Groß/klein beachten
resize-button = Größe ändern…
resize-title = Größe des Bretts ändern
resize-columns = Spalten
resize-rows = Zeilen
resize-submit = Größe ändern
random-button = Zufall nach Anzahl oder Startwert…
random-title = Zufälliges Brett
random-about = Sind Startwert und Größe gleich, entsteht immer dasselbe Brett.
random-seed = Startwert
random-submit = Erzeugen
random-bad-seed = Ein Startwert ist eine ganze Zahl, etwa 42.
random-count =
    { $map ->
        [yes] Länder (optional)
       *[no] Türme (optional)
    }
random-bad-count = Auf diesem Brett muss die Anzahl eine ganze Zahl von 1 bis { $most } sein.
go-to-button = Gehe zu Feld…
go-to-title = Zu einem Feld gehen
go-to-field = Spalte und Zeile
go-to-submit = Los
go-to-bad-square = Gib erst die Spalte und dann die Zeile ein, etwa 3 7.
as-text-show = Als Text zeigen…
as-text-edit = Als Text bearbeiten…
as-text-title = Das Brett als Text
as-text-too-long = Dieses Brett ist zu lang, um es hier zu zeigen.
as-text-submit = Übernehmen
export-button = Exportieren oder drucken…
export-title = Exportieren oder drucken
export-solved = Mit Lösung
export-about = Ohne Lösung ist das Bild ein Arbeitsblatt. Es zeigt den sichtbaren Teil des Bretts.
export-print = Drucken
export-print-forbidden = Diese Seite erlaubt kein Drucken. Exportiere stattdessen ein Bild.
export-unsolved = Die Lösung ist noch nicht da. Warte auf sie oder exportiere ohne sie.
export-explained = Mit den Markierungen von „Warum?“
export-labels = Auf den Ländern
export-names = Namen
export-numbers = Nummern mit Legende
export-no-labels = Nichts
export-preview = Vorschau des Bildes
palette-button = Farben…
palette-default = Standard
palette-pastel = Pastell
palette-bold = Kräftig
palette-earth = Erdtöne
palette-gray = Grau
palette-own = Eigene Farben
palette-bad-color = „{ $text }“ ist keine Hex-Farbe. Schreibe Farben wie #e67e38, durch Kommas getrennt.
palette-repeats = Die Farbe { $text } kommt zweimal vor, sodass Nachbarn gleich aussähen.

## Pictures

picture-no-countries = In diesem Bild wurden keine Länder gefunden. Ein Land ist eine von Linien umschlossene oder eine einfarbige Fläche.
picture-no-map = Dieses Bild sieht nicht wie eine Karte aus. Ein Land ist eine von Linien umschlossene oder eine einfarbige Fläche.
picture-too-many-areas = Dieses Bild hat mehr als { $areas } Flächen, und das ist die Grenze. Schneide es zu oder nimm eines mit weniger Details.
picture-too-large = Dieses Bild hat { $width } × { $height } Pixel, möglich sind höchstens { $megapixels } Megapixel. Speichere eine kleinere Kopie.
picture-wrong-length = Ein Bild braucht mindestens ein Pixel und je Pixel vier Bytes: Rot, Grün, Blau und Alpha.
picture-broken = Dieses Bild ist beschädigt, oder der Browser kann sein Format nicht lesen. Speichere es neu als PNG oder JPEG.
picture-broken-because = Dieses Bild ist beschädigt oder unvollständig: { $cause }
picture-other-format = Dieses Bild ist weder PNG noch JPEG. Speichere es in einem dieser Formate oder öffne es in der Werkstatt.
picture-not-decoded = Das ist eine Bilddatei. Dekodiere sie und übergib ihre Pixel, etwa als ImageData mit width, height und data.
picture-finding = Länder werden gesucht…
picture-title = Vom Bild zur Karte
picture-about = Klicke auf eine Fläche, um aus Meer ein Land zu machen oder umgekehrt.
picture-about-marks = Wurde ein kleines Land für Schrift gehalten, klicke darauf.
picture-keys = Die Länder im Bild. Die Pfeiltasten führen von Fläche zu Fläche, die Leertaste wechselt zwischen Meer und Land.
picture-count =
    { $count ->
        [one] { $count } Land
       *[other] { $count } Länder
    }
picture-legend-country = Land
picture-legend-sea = Meer
picture-legend-mark = Schrift
picture-area-country = Fläche { $number } von { $count }, { $across } % von links und { $down } % von oben: ein Land.
picture-area-sea = Fläche { $number } von { $count }, { $across } % von links und { $down } % von oben: Meer.
picture-area-mark = Fläche { $number } von { $count }, { $across } % von links und { $down } % von oben: Schrift.
picture-threshold = Schwellenwert
picture-threshold-about = Senke ihn, wenn eine Linie fehlt. Erhöhe ihn, wenn Flecken als Linien zählen.
picture-accept = Karte verwenden

## The element: each key, and what it does

fullscreen = Vollbild
fullscreen-exit = Vollbild beenden
keys-button = Tasten…
copy = Kopieren
copy-done = Kopiert.
copy-selected =
    Der Text ist markiert. Kopiere ihn mit { $command ->
        [Ctrl] Strg
       *[other] { $command }
    } + C.
keys-title = Tasten
key-arrows = Pfeiltasten
key-arrows-does = Cursor bewegen
key-page = Bild auf, Bild ab
key-page-does = Zehn Zeilen weit springen
key-ends = Pos1, Ende
key-ends-does = Zum Anfang oder Ende der Zeile springen
key-jump = ] und [
key-jump-does = Zum nächsten oder vorigen Turm oder Land springen
key-go-to = /
key-go-to-does = Zu einem Feld gehen
key-click = Eingabe oder Leertaste
key-click-does = Am Cursor klicken; für ein Rechteck oder einen Schnitt einmal an jedem Ende
key-drag = Umschalt + Pfeiltasten
key-drag-does = Ziehen, um zu zeichnen oder zu schneiden
key-escape = Esc
key-escape-does = Das Ziehen abbrechen
key-letter = Ein Buchstabe
key-letter-does = Dieses Land mit dem Pinsel malen
key-digit = Eine Ziffer
key-digit-does = Diese Farbe wählen, unter „Knobeln“
key-help = H und P
key-help-does = Einen Tipp holen; den Bleistift nehmen oder weglegen
key-step = , und .
key-step-does = Zurück und vor, unter „Schritte“
key-zoom = + und -
key-zoom-does =
    Vergrößern und verkleinern; auch mit { $command ->
        [Ctrl] Strg
       *[other] { $command }
    } + Mausrad
key-whole = *
key-whole-does = Das ganze Brett zeigen
key-pan = Leertaste + Ziehen
key-pan-does = Ansicht verschieben
key-undo =
    { $system ->
        [apple] ⌘ + Z, Umschalt + ⌘ + Z
       *[other] Strg + Z, Strg + Y
    }
key-undo-does = Rückgängig machen und wiederholen
key-paste =
    { $command ->
        [Ctrl] Strg
       *[other] { $command }
    } + V
key-paste-does = Ein Brett einfügen
key-list = ?
key-list-does = Diese Tasten zeigen

## The element: what can go wrong

problem-in = { $name }: { $problem }
problem-with-advice = { $problem } { $advice }
fault = In gridproof ist etwas schiefgegangen. Dein Brett ist wie zuvor.
too-old = Dieser Browser ist zu alt für gridproof. Nötig ist mindestens Chrome 111, Safari 16.4 oder Firefox 119.
no-webassembly = Dieses Brett braucht WebAssembly, doch der Browser oder die Seite hat es abgeschaltet.
no-puzzle = Dieses Brett braucht das Attribut puzzle: { $others } oder { $last }.
unknown-mode = Es gibt keinen Modus namens „{ $name }“. Verwende edit, why, steps oder try.
size-attribute = Das Attribut size
not-a-board = Ein Brett muss eine Zeichenkette oder ein Uint8Array sein.
file-too-large = Eine Datei darf höchstens { $megabytes } MB groß sein.
file-unreadable = Das lässt sich nicht lesen. Ist es ein Ordner, oder wurde es verschoben?
fetch-status = Der Server hat mit Fehler { $status } geantwortet.
fetch-from-disk = Eine von der Festplatte geöffnete Seite darf keine anderen Dateien lesen. Schreibe das Brett in das Element.
fetch-failed = Der Abruf ist fehlgeschlagen. Es gibt keine Verbindung, oder diese Seite oder der Server erlaubt ihn nicht.
-inner-text-advice = Schreibe das Brett stattdessen in das Attribut value, etwa value='["AAB", "C.B"]', oder kopiere den Code unter „Teilen“.
inner-text-joined = Dieses Brett steht in einer einzigen Textzeile, und seine Zeilen lassen sich nicht trennen. Pandoc, Vue und JSX fügen Zeilen zusammen. { -inner-text-advice }
inner-text-changed = Diese Seite hat den Text des Bretts vielleicht verändert. { -inner-text-advice }
inner-text-formatted = Diese Seite hat einen Teil des Bretts für Formatierung gehalten. { -inner-text-advice }

## An activity, as a learner sees it

activity-tasks = Aufgaben
activity-task =
    Aufgabe { $number }{ $done ->
        [yes] , erledigt
        [missing] , Arbeit fehlt
       *[no] {""}
    }
activity-at = Aufgabe { $number } von { $total }
activity-done = { $done } von { $total } erledigt
activity-missing-count = fehlend: { $count }
activity-back = Zurück
activity-next = Weiter
activity-leave = Nächste Person
activity-who = Wer arbeitet hier?
activity-start = Anfangen
activity-owner = Arbeit von { $name }
activity-name-taken = Auf diesem Gerät gibt es schon eine Arbeit von { $name }. Ist es deine, setze sie unten fort. Sonst ergänze deinen Namen.
activity-earlier = Oder setze deine eigene Arbeit auf diesem Gerät fort:
activity-unnamed = Noch ohne Namen
activity-continue = Fortsetzen
activity-bring = Mit einer abgegebenen Datei oder einem Code weitermachen
activity-bring-file = Deine Datei wählen…
activity-bring-code = Oder füge deinen Code ein
activity-bring-open = Den Code öffnen
activity-other-activity = Diese Abgabe gehört zu „{ $activity }“, einer Aktivität mit anderen Aufgaben.
activity-other-attempt = Diese Abgabe stammt aus einem anderen Versuch oder von einer anderen Person.
activity-revealed = Die Lösung wurde gezeigt, darum zählt diese Aufgabe nicht als erledigt.
activity-stays-done = Diese Aufgabe bleibt erledigt. Das Brett mit deiner Lösung ist für die Abgabe gespeichert.
activity-show-solution = Dieses Brett zeigen
activity-missing = Deine Arbeit an dieser Aufgabe fehlt hier, weil die Lernplattform sie nicht speichern konnte. Erreichte Punkte bleiben. Nimm den Browser, in dem du gearbeitet hast, öffne unten deine Abgabe oder löse die Aufgabe noch einmal.
activity-not-stored = Diese Seite kann deine Arbeit nicht speichern. Beim Neuladen geht sie verloren, also gib vorher ab.
activity-partly-sent = Die Lernplattform hat dein Ergebnis, aber nicht genug Platz für alle deine Bretter. Um woanders weiterzumachen, gib ab und behalte die Datei.
activity-not-sent = Deine letzte Arbeit und dein Ergebnis haben die Lernplattform nicht erreicht. Lass diese Seite offen, sie versucht es weiter.
activity-course-closed = Die Lernplattform nimmt von dieser Seite keine Ergebnisse an. Öffne die Aktivität in diesem Browser noch einmal aus deinem Kurs.
activity-course-unknown = Die Lernplattform hat nicht mitgeteilt, wer du bist. Was du hier tust, zählt deshalb nicht für deine Punktzahl. Öffne die Aktivität noch einmal aus deinem Kurs.
activity-no-credit = Die Lernplattform hat dies nur zum Ansehen geöffnet. Was du hier tust, wird nicht gespeichert und ändert dein Ergebnis nicht.
hand-in = Abgeben
hand-in-name = Dein Name
hand-in-needs-name = Gib zuerst deinen Namen ein.
hand-in-whose = Das ist die Arbeit von { $owner }. Ist { $name } dieselbe Person?
hand-in-name-taken = Das ist die Arbeit von { $owner }. Auf diesem Computer gibt es schon eine andere Arbeit von { $name }, der Name ist also vergeben.
hand-in-former-names = zuvor: { $names }
hand-in-same-person = Ja, meinen Namen korrigieren
hand-in-other-person = Nein, eigene Arbeit anfangen
hand-in-make = Code erstellen
hand-in-about = Noch wurde nichts gesendet. Gib deiner Lehrkraft die Datei oder den Code. Beide enthalten deine Arbeit.
hand-in-reported = Die Lernplattform hat dein Ergebnis. Wenn deine Lehrkraft deine Bretter sehen will, schicke die Datei oder den Code.
hand-in-code = Code
hand-in-copy = Den Code kopieren
hand-in-download = Datei herunterladen
hand-in-none = Darin steht keine Abgabe.
hand-in-damaged = Diese Abgabe ist beschädigt. Vielleicht wurde ein Teil abgeschnitten.
hand-in-too-new = Diese Abgabe braucht eine neuere Version von gridproof.
hand-in-too-large = Diese Arbeit ist größer als { $megabytes } MB, die Grenze für eine Abgabe.

## The site's pages. Ids with the prefixes from here to the command line stay out of gridproof.js.

# The language's name for itself, in the language menu.
page-language-name = Deutsch
page-not-loaded = Ein Teil von gridproof ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
page-language = Sprache
page-site = Website
page-puzzles = Rätsel
page-playground = Werkstatt
# The lessons are in English only, which any other language should say here.
page-lessons = Lektionen (EN)
page-for-activities = Das gehört zu einer Aktivität. Füge es auf der Seite „Aktivitäten“ ein.
page-examples = Beispiele
page-boards = Bretter
page-menu = Lektionen und mehr
page-export = Exportieren…
page-challenges = Aufgaben
page-last-unreadable = Dein letztes Brett lässt sich nicht lesen, daher siehst du hier ein Beispiel.
page-answer-for = Das ist die Lösung für „{ $title }“.
page-open-in = Dieses Brett in „{ $title }“ öffnen
# The links must keep their order.
page-downloads = Zum Herunterladen: <a>die Werkstatt als einzelne Offline-Datei</a>, <a>das Skript zum Einbetten</a> oder <a>10.000 erzeugte Türme</a> zum Ausprobieren mit „Öffnen“. Der fremde Code, den gridproof nutzt, hat <a>eigene Lizenzen</a>.
page-credits = „Friedliche Türme“ ist FriendlyRooks von TopCoder. „Wütende Türme“ ist eine Aufgabe auf Brilliant. „Karten färben“ ist in dieser Form eine Perl-Golf-Aufgabe von 2002.

## Links

link-heading = Ein gridproof-Brett
link-board-name = Geteiltes Brett
link-missing = Diese Adresse enthält kein Brett. Kopiere den iframe-Code unter „Teilen“.
link-damaged = Dieser Link ist beschädigt; vielleicht wurde ein Teil abgeschnitten.
link-too-new = Dieser Link braucht eine neuere Version von gridproof.
link-too-large = Dieser Link ergibt entpackt ein Brett, das größer ist als die erlaubten 8 MB.
link-no-example = Es gibt kein Beispiel namens „{ $name }“.
link-refused = { $reason } Dein eigenes Brett bleibt unverändert.

## Share

share-button = Teilen…
share-title = Dieses Brett teilen
share-field =
    { $field ->
        [element] Für eine Webseite oder Folie
        [iframe] Für eine Lernplattform (iframe)
       *[link] Link
    }
share-copy-field =
    { $field ->
        [element] Element kopieren
        [iframe] iframe kopieren
       *[link] Link kopieren
    }
share-as-puzzle = Als Rätsel zum Lösen
share-as-it-is = So wie auf dem Bildschirm
share-readonly = Schreibgeschütztes Brett
share-plain = Weniger Bedienelemente
share-code = In eine Seite oder einen Kurs einbetten
share-page = Dieses Brett als HTML-Seite herunterladen
share-with-task = Mit Aufgabenstellung herunterladen
share-preview = Vorschau
share-long-link = Dieser Link ist lang; manche Mail- und Chatprogramme könnten ihn abschneiden.
share-too-large = Dieses Brett ist zu groß für einen Link. Verschicke es als Datei.
share-only-here = Diese Kopie von gridproof liegt auf deinem Computer, daher funktionieren Link und Code nur hier. Die HTML-Seite funktioniert überall.
share-needs-site = Der Code zum Einbetten braucht den Rest der gridproof-Website neben dieser Datei.
share-not-in-link = Ohne den Rest der Website gelten diese Optionen nicht für den Link.
share-link-is-bare = Mit diesen Optionen zeigt der Link nur das Brett.
share-needs-editing = Für eine Aufgabe muss man das Brett ändern, daher kann es nicht schreibgeschützt sein.

## The editor of a challenge

editor-button = Zur Aufgabe machen…
editor-title = Zur Aufgabe machen
editor-about = Die Lernenden beginnen mit dem gezeigten Brett und ändern es, bis alle Bedingungen erfüllt sind. Das Programm prüft das Ergebnis. Teile die Aufgabe wie jedes andere Brett.
editor-prompt = Aufgabenstellung
editor-relation = Vergleich
editor-exactly = Genau
editor-least = Mindestens
editor-most = Höchstens
editor-number = Anzahl
editor-measure = Was gezählt wird
editor-remove = Entfernen
editor-add = Bedingung hinzufügen
editor-end = Aufgabe beenden
editor-submit = Aufgabe stellen

## My boards

boards-title = Meine Bretter
boards-search = Brett oder Land suchen
boards-found = Gefunden: { $count }. Die Eingabetaste öffnet { $name }.
boards-not-found = Zu „{ $query }“ wurde nichts gefunden. Für eine eigene Karte schließe dieses Fenster und wähle unter „Öffnen…“ eine GeoJSON-Datei oder ein Bild.
boards-none = Noch nichts da. Ein Brett erscheint hier von selbst, sobald du darauf zeichnest oder es aus einer Datei öffnest.
boards-not-stored = Dieser Browser speichert deine Arbeit nicht: Sein Speicher ist voll oder gesperrt. Wähle unter „Meine Bretter“ „Alle herunterladen“, bevor du gehst.
boards-failed = Das hat nicht geklappt: Der Speicher dieses Browsers ist voll oder gesperrt.
boards-copied = Dieses Brett wurde auch in einem anderen Tab geändert, daher ist deine Fassung als „{ $name }“ gespeichert.
boards-came-back = „{ $name }“ war gelöscht. Du hast das Brett geändert, daher steht es wieder unter „Meine Bretter“.
boards-kept-whole = Dies ist ein neues Brett. „{ $name }“ bleibt vollständig unter „Meine Bretter“.
boards-unnamed = Brett, { $size }
boards-summary = { $title }: { $answer }
boards-answer = { $number } { $unit }
boards-trying = in Arbeit
boards-unreadable = Dieses Brett lässt sich nicht lesen.
boards-picture = Bild von { $name }
boards-shown = gerade geöffnet
boards-open = Öffnen
boards-rename = Umbenennen
boards-name = Name
boards-duplicate = Duplizieren
boards-copy-name = { $name } (Kopie)
boards-made = „{ $name }“ wurde erstellt.
boards-delete = Löschen
boards-deleted = „{ $name }“ wurde gelöscht.
boards-deleted-shown = Das Brett bleibt auf dem Bildschirm, bis du die Seite verlässt oder neu lädst, und kommt zurück, wenn du es änderst.
boards-deleted-list = Papierkorb ({ $count })
boards-put-back = Zurückholen
boards-empty = Leeren…
boards-empty-warning = Die gelöschten Bretter gehen endgültig verloren.
boards-no-room = Im Papierkorb ist kein Platz für „{ $name }“.
boards-spared = Inzwischen zurückgeholt und daher nicht gelöscht: { $names }.
boards-erase = Endgültig löschen
boards-keep = Behalten
boards-download = Alle herunterladen
boards-gathering = Bretter werden gesammelt…
boards-incomplete = Diese Sicherung ist unvollständig.
boards-activities-left-out = Deine Aktivitäten und ihre Abgaben fehlen darin: Sie sind nicht lesbar oder zu groß für eine Datei.
boards-not-listed = Die Bretter im Speicher dieses Browsers sind nicht lesbar.
boards-file-made =
    Die Datei enthält { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }.
boards-quoted = „{ $name }“
boards-left-out = Ausgelassen, weil unlesbar oder über dem Limit von 500 MB: { $names }.
boards-restore = Aus Datei wiederherstellen…
boards-reading = Datei wird gelesen…
boards-restored =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    } wiederhergestellt.
boards-with-activities =
    { $count ->
        [one] Eine Aktivität ist dabei.
       *[other] { $count } Aktivitäten sind dabei.
    }
boards-activities-restored =
    { $count ->
        [one] Eine Aktivität ist zurückgeholt.
       *[other] { $count } Aktivitäten sind zurückgeholt.
    }
boards-present =
    Schon vorhanden: { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }.
boards-dated-name = { $name } ({ $date })
boards-older = Älter als das, was du hier hast, und daneben abgelegt: { $names }.
boards-newer = Neuer als das, was du hier hast, und daneben abgelegt: { $names }.
boards-unreadable-names = Nicht lesbar: { $names }.
boards-file-other = Diese Datei stammt nicht von „Alle herunterladen“. Für ein einzelnes Brett wähle „Öffnen…“.
boards-file-damaged = Diese Brettsammlung ist beschädigt; vielleicht wurde ein Teil abgeschnitten.
boards-file-too-new = Diese Brettsammlung braucht eine neuere Version von gridproof.
boards-file-too-large = Eine Brettsammlung darf höchstens 500 MB groß sein.

## Examples

example-four-camps = Vier Lager
example-two-groups = Zwei Gruppen
example-one-row = Eine Zeile
example-chain = Eine Kette
example-cross = Ein Kreuz
example-empty = Ein leeres Brett
example-rooks-10000 = 10.000 Türme (erzeugt)
example-open-fields = Freies Gelände
example-sample = Das 4×4 der Originalaufgabe
example-continent = Ein kleiner Kontinent
example-nine-countries = Neun Länder
example-island = Eine Insel
example-island-with-caps = Eine Insel mit Kappen
example-provinces = 26 Provinzen
example-odd-wheel = Ein ungerades Rad
example-greedy-trap = Eine Falle für Greedy
example-split-needs-five = Geteilte Länder, die fünf brauchen
example-united-states = Die Vereinigten Staaten
example-april-fools = Gardners Aprilscherz
example-errera = Erreras Knäuel
example-kittell = Kittells Knäuel
example-spirals = Vier Spiralen
example-seven-neighbors = Sieben Nachbarn auf dem Torus
example-voronoi = 100.000 Länder (erzeugt)

## Ready challenges

example-strangers = Fremde
example-strangers-prompt = Setze 5 Türme so, dass jeder eine eigene Farbe haben kann.
example-three-camps = Drei Lager
example-three-camps-prompt = Setze 8 Türme, die genau 3 Farben zulassen.
example-full-house = Volles Haus
example-full-house-prompt = Fülle dieses 6×6-Brett zur Hälfte mit Türmen, sodass noch 3 Farben möglich sind.
example-lazy-guards = Faule Wächter
example-lazy-guards-prompt = Bedrohe jedes Feld dieses 8×8-Bretts, aber lass 7 Zeilen leer.
example-huddle = Gedränge
example-huddle-prompt = Setze 9 Türme so ungeschickt auf dieses 8×8-Brett, dass 5 Zeilen und 5 Spalten leer bleiben.
example-two-dozen = Zwei Dutzend Verstecke
example-two-dozen-prompt = Setze höchstens 8 Türme so, dass genau 24 Felder dieses 12×12-Bretts sicher bleiben.
example-four-for-four = Vier für vier
example-four-for-four-prompt = Zeichne nur vier Länder, jedes aus einem Stück, die vier Farben brauchen.
example-no-triangle = Drei ohne Dreieck
example-no-triangle-prompt = Zeichne eine Karte, die drei Farben braucht, obwohl sich keine drei Länder alle gegenseitig berühren.
example-no-four-neighbors = Vier ohne vier Nachbarn
example-no-four-neighbors-prompt = Zeichne eine Karte, die vier Farben braucht, obwohl keine vier Länder paarweise benachbart sind.
example-break-the-theorem = Überliste den Satz
example-break-the-theorem-prompt = Überliste den Vier-Farben-Satz mit einem einzigen geteilten Land.
example-twelve-borders = Zwölf Grenzen
example-twelve-borders-prompt = Zeichne sechs ungeteilte Länder mit zwölf Grenzen, für die drei Farben genügen.
example-six-colors = Sechs Farben
example-six-colors-prompt = Erzwinge sechs Farben mit nur zwei geteilten Ländern.
example-torus-five = Fünf auf dem Torus
example-torus-five-prompt = Die Ränder sind verbunden. Erzwinge fünf Farben ohne geteiltes Land.
example-torus-six = Sechs auf dem Torus
example-torus-six-prompt = Die Ränder sind verbunden. Erzwinge sechs Farben ohne geteiltes Land.
example-torus-seven = Sieben auf dem Torus
example-torus-seven-prompt = Die Ränder sind verbunden. Erzwinge sieben Farben ohne geteiltes Land.

## The atlas

atlas-title = Atlas
atlas-countries = { $count } Länder und Gebiete
atlas-regions = { $count } Regionen
atlas-includes = Enthält { $place }
atlas-credit = Gemeinfreie Karten von Natural Earth. Über umstrittene Grenzen
atlas-disputed = Natural Earth zieht Grenzen danach, wer ein Gebiet kontrolliert, nicht nach Rechtsansprüchen; die Krim etwa ist bei Russland eingezeichnet. gridproof ergreift keine Partei.
atlas-no-map = Der Atlas hat keine Karte namens „{ $name }“.
atlas-not-loaded = Die Karte ließ sich nicht aus dem Atlas laden. Prüfe deine Verbindung und versuche es noch einmal.
atlas-needs-site = Der Atlas fehlt in dieser Einzeldatei von gridproof. Nutze dafür die gridproof-Website oder öffne eine eigene GeoJSON-Datei.

## Activities, as a teacher sees them

class-title = Aktivitäten
class-lead = Stelle Aufgaben für eine Klasse zusammen, verteile sie als Link oder Datei und sieh, wer was gelöst hat. Du brauchst kein Konto und keinen Server.
class-new = Neue Aktivität
class-open-about = Eine verteilte Aktivität oder eine Sicherung kannst du öffnen, hierher ziehen oder einfügen.
class-mine = Meine Aktivitäten
class-all = Alle Aktivitäten
class-ready = Fertig für 45 Minuten
class-use = Verwenden
class-untitled = Aktivität ohne Titel
class-tasks-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
class-erase-warning = Die gelöschten Aktivitäten und ihre Ergebnisse sind dann endgültig weg.
class-copied = Ein anderer Tab hat diese Aktivität auch geändert. Deine Fassung heißt jetzt „{ $name }“.
class-not-stored = Der Speicher dieses Browsers ist voll oder gesperrt, darum werden deine Aktivitäten nicht gespeichert. Um eine zu behalten, verteile sie als Datei.
class-not-an-activity = Das ist keine Aktivität. Öffne ihre HTML-Datei oder ihr SCORM-Paket, oder füge ihren Link oder ihren HTML-Code ein.
class-hand-in-elsewhere = Das ist eine Abgabe. Füge sie unter den Ergebnissen ihrer Aktivität hinzu.
class-damaged = Diese Aktivität ist beschädigt.
class-needs-file = Eine Aufgabe holt ihr Brett aus „{ $name }“. Schreibe das Brett stattdessen in ihr Element.
class-too-many = Eine Aktivität kann höchstens { $count } Aufgaben haben.
class-board-too-large = Das Brett einer Aufgabe darf als Text höchstens { $megabytes } MB groß sein.
class-name = Titel
class-language = Sprache der Klasse
class-two-titles = { $first } · { $second }
class-task = Aufgabe { $number }
class-add-task = Aufgabe hinzufügen
class-add = Hinzufügen
class-added = Aufgabe { $number } ist hinzugefügt.
class-moved = Das ist jetzt Aufgabe { $number }.
class-removed = Aufgabe { $number } ist entfernt.
class-earlier = Entfernte Aufgaben und frühere Fassungen ({ $count })
class-earlier-warning = Die entfernten Aufgaben und früheren Fassungen sind dann endgültig weg.
class-from-current = Aktuelles Brett
class-no-boards = Es gibt noch keins. Zeichne oder öffne zuerst ein Brett.
class-puzzle = Rätsel
class-kind = Auftrag
class-kind-solve = das Brett lösen
class-kind-goal = ein Ziel erreichen
class-kind-explore = das Brett erkunden
class-hints = Tipps
class-edit-goal = Ziel ändern…
class-goal-removed = Das Ziel ist entfernt.
class-edit-board = Brett bearbeiten
class-has-hand-ins = Es gibt schon Abgaben. Sie zählen nur für das Brett und das Ziel, mit denen sie entstanden sind.
class-up = Nach oben
class-down = Nach unten
class-hopeless = Kein Brett dieser Größe kann dieses Ziel erreichen.
class-unsolvable = Niemand kann diese Aufgabe lösen. { $reason }
class-done-already = Diese Aufgabe ist schon erledigt, bevor jemand anfängt.
class-preview-about = So sieht es die Klasse. Nichts, was du hier tust, wird gespeichert.
class-give-out = Verteilen…
class-give-out-title = Diese Aktivität verteilen
class-no-link = Diese Aktivität ist zu groß für einen Link. Verteile sie als Datei.
class-page = Als eine HTML-Datei herunterladen
class-scorm = Als SCORM-Paket herunterladen
class-no-exam = Das ist zum Üben und keine Prüfung: Das Lösungsprogramm steckt in der Seite der Lernenden.
class-print = Drucken
class-paper = Papier
class-letter = US Letter
class-with-key = Mit Lösungsblatt
class-key = Lösungen
class-key-goal = Es können viele Bretter passen. Um eines zu prüfen, zeichne es in der Aktivität.
class-key-explore = Hier gibt es nichts zu prüfen.
class-results = Ergebnisse
class-results-about = Ziehe die Dateien deiner Klasse hierher oder füge ihre Codes ein. Jede Arbeit wird neu geprüft, und nichts verlässt diesen Browser.
class-pick-hand-ins = Dateien wählen…
class-paste = Codes einfügen
class-xlsx = Für Excel herunterladen
class-csv = Als CSV herunterladen
class-learner = Name
class-time = Abgegeben
class-former-names = Frühere Namen
class-task-hints = Tipps in Aufgabe { $number }
class-done = Erledigt
class-open = Nicht erledigt
class-revealed = Lösung gezeigt
class-missing = Arbeit fehlt
class-unseen = Nicht angesehen
class-absent = Nicht in dieser Fassung
class-done-by = Erledigt, von { $count }
class-cell =
    { $outcome }{ $hints ->
        [0] {""}
        [one] , mit { $hints } Tipp
       *[other] , mit { $hints } Tipps
    }
class-taken =
    { $count ->
        [0] Keine Abgabe wurde hinzugefügt.
        [one] { $count } Abgabe wurde hinzugefügt.
       *[other] { $count } Abgaben wurden hinzugefügt.
    }
class-pasted = Der eingefügte Text
class-code = Code { $number }
class-kept-hand-in = Eine frühere Abgabe
class-other-activity = { $name } hat das für „{ $activity }“ abgegeben, eine Aktivität mit anderen Aufgaben. Falls diese Aktivität so hieß, gib ihr diesen Titel wieder, um die Abgabe hinzuzufügen.
class-repeated = Diese Abgabe von { $name } steht schon in der Tabelle.
class-again = { $name } hat mehrmals abgegeben. Die letzte Abgabe zählt, und erledigte Aufgaben bleiben erledigt.
class-remove-hand-in = Diese Abgabe entfernen
class-hand-in-removed =
    { $count ->
        [one] Die Abgabe von { $name } ist entfernt.
       *[other] Alle { $count } Abgaben von { $name } sind entfernt.
    }
class-removed-hand-ins = Entfernte Abgaben ({ $count })
class-removed-warning = Die entfernten Abgaben sind dann endgültig weg.
class-work-about = Nichts, was du hier tust, ändert die Abgabe.
class-hand-ins-not-stored = Der Speicher dieses Browsers ist voll oder gesperrt. Behalte die Dateien oder lade die Tabelle herunter.
class-hand-ins-not-read = Die Abgaben im Speicher dieses Browsers sind nicht lesbar und fehlen darum in der Tabelle.

## Ready activities

ready-colors = Wie viele Farben braucht eine Karte?
ready-colors-about = Von kleinen Karten bis Südamerika, und wann vier nicht reichen.
ready-ring =
    Färbe zuerst den Ring.
    Wie viele Farben braucht er, und was bleibt für das Land in der Mitte?
ready-why = Sieh dir die markierten Länder an. Erkläre der Person neben dir, warum weniger Farben nicht reichen.
ready-logic = Färben ohne Raten
ready-logic-about = Rätsel mit genau einer Lösung, von leicht bis schwer.
ready-easy = Suche ein Land, dessen Nachbarn schon drei Farben haben.
ready-medium = Notiere, welche Farben jedem Land bleiben. Suche zwei Nachbarn mit denselben zwei.
ready-hard = Nimm an, ein Land hat eine seiner zwei Farben, und verfolge, was das erzwingt.
ready-rooks = Türme in Frieden und Streit
ready-rooks-about = Gruppen von Türmen, und leere Zeilen und Spalten zählen.
ready-lines = Zähle die leeren Zeilen und die leeren Spalten, bevor du einen Turm setzt.

## Testing a program. These stay out of gridproof.js.

tester-passed = Alle Antworten waren richtig, auf { $boards } Brettern. Auf anderen kann es dennoch scheitern.
tester-right = Auf diesem Brett liegt dein Programm richtig.
tester-wrong-number = Auf diesem Brett hat dein Programm { $number } geantwortet, richtig ist { $answer }.
tester-no-number = Auf diesem Brett ist die Antwort deines Programms keine einzelne ganze Zahl ab 0. Richtig ist { $answer }.
tester-no-grid = Auf dieser Karte besteht die Antwort deines Programms nicht aus { $rows } Zeilen mit je { $digits } Ziffern.
tester-wrong-coloring = Auf dieser Karte ist die Färbung deines Programms falsch. { $fault }
tester-bad-color = { $name } hat die Farbe { $color }, und die Farben gehen von 0 bis 3.
tester-too-many-colors = Sie braucht { $used } Farben, es geht aber mit { $fewest }.
tester-crashed = Auf diesem Brett endete dein Programm mit einem Fehler ({ $cause }).
tester-timeout = Auf diesem Brett wurde dein Programm nicht rechtzeitig fertig.
tester-silent = Auf diesem Brett gab dein Programm keine Antwort.
tester-flooded = Auf diesem Brett war die Ausgabe deines Programms viel länger als jede Antwort.
tester-share-line =
    Die Türme auf { $first } und { $second } stehen in einer { $line ->
        [row] Zeile
       *[column] Spalte
    }, also müssen sie dieselbe Farbe haben.
tester-repeats = Ein Turm, der mehrmals in der Liste steht, bleibt ein Turm.
tester-slip-larger = Auf jedem geprüften Brett gab dein Programm die größere der Anzahlen leerer Zeilen und leerer Spalten an. Die kleinere genügt.
tester-slip-last-three = Auf jedem geprüften Brett gab dein Programm nur die letzten drei Ziffern an. Wenn das Absicht ist, wähle die Option dafür (--last-three).
tester-slip-whole = Auf jedem geprüften Brett gab dein Programm die ganze Zahl an, gefragt waren nur die letzten drei Ziffern.
tester-slip-from-one = Auf jeder geprüften Karte zählte dein Programm die Farben ab 1. Zähle sie ab 0.
tester-random = Dein Programm ist zufällig: Bei einem weiteren Lauf auf diesem Brett tat es etwas anderes. Es kann auch auf einem kleineren scheitern.
tester-unfinished = Das Verkleinern endete an seiner Grenze von { $runs } Läufen, wobei eine Zeitüberschreitung { $timeout } zählt. Auch ein kleineres Brett kann scheitern.
tester-trying = Brett { $done } von { $most }
tester-shrinking = Fehler gefunden. Das Brett wird verkleinert…
tester-no-puzzle = „{ $name }“ ist kein Rätsel. Wähle friendly, raging oder map.
tester-no-function = Das zu testende Programm muss eine Funktion sein.
tester-foreign-option = Die letzten drei Ziffern sind nur bei den wütenden Türmen eine Option, die wenigsten Farben nur bei der Karte.
tester-bad-size = Die Größe muss wie 8 oder 8x6 aussehen, mit Seiten von 1 bis { $longest }.
tester-bad-boards = Die Zahl der Bretter muss eine ganze Zahl von 1 bis { $most } sein.
tester-bad-timeout = Das Zeitlimit muss eine Zahl von Sekunden über 0 sein, höchstens eine Stunde.
tester-too-large = Dieses Brett misst { $size }, die Größe des Tests erlaubt höchstens { $largest }.
tester-other-size = Diese Karte misst { $size }, die Größe des Tests ist { $wanted }. Passe die Größe an.
tester-rook-count = Ein Programm bekommt 1 bis { $most } Türme.
tester-map-rules = Ein Programm bekommt eine Karte ohne Meer, auf der jedes Land ein Buchstabe von A bis Z ist und aus einem Stück besteht.

## The page Test my program

program-title = Mein Programm testen
program-lead = Schreibe einen Löser und erhalte das kleinste Brett, auf dem er falsch liegt.
program-friendly = solve bekommt ein Array von Zeilen wie "R.R" und gibt die Zahl der Farben zurück.
program-raging = solve bekommt ein Array von Türmen mit x und y ab 1, auch mehrfach denselben, und gibt die Zahl der Zusatztürme zurück. Die Größe erfährt es nicht, ändere sie also auch im Code.
program-map = solve bekommt ein Array von Zeilen aus Großbuchstaben und gibt Zeilen aus den Ziffern 0 bis 3 zurück. Jede gültige Färbung besteht.
program-editor = Dein Programm, in JavaScript
program-keys = { $run } startet. Esc und dann Tab verlässt den Editor. Dein Code bleibt in diesem Browser.
program-run = Starten
program-stop = Anhalten
program-stopped = Angehalten.
program-invitation = Die Vorlage läuft, ist aber falsch. Drücke „Starten“, um zu sehen, wo.
program-size = Größe
program-last-three = Nur die letzten drei Ziffern
program-fewest = Die wenigsten Farben
program-reset = Zurück zur Vorlage
program-was-reset = Dein Code bleibt als frühere Version erhalten.
program-version = Version
program-downloaded = { $report } Zum Wiederherstellen öffne die Datei auf der Hauptseite.
program-dated = { $date } (Zeichen: { $length })
program-deleted = Diese Version ist gelöscht.
program-copied = Ein anderer Tab hat dieses Programm auch geändert, darum bleiben beide Versionen erhalten.
program-not-stored = Dieser Browser speichert deinen Code nicht: Sein Speicher ist voll oder gesperrt. Wähle „Alle herunterladen“, bevor du gehst.
program-at-line = Zeile { $line }: { $error }
program-not-started = Dein Programm kann nicht starten ({ $cause }).
program-unnamed = Dein Code braucht eine Funktion namens solve.
program-yours = Dein Programm
program-right = Eine richtige Antwort
program-log = Was es protokolliert hat
program-input = Die Eingabe. Ändere das Brett oder diesen Text, und dein Programm antwortet neu.
program-other-languages = In einer anderen Sprache
program-command = Ist der Befehl gridproof installiert, testet dies jedes Programm, das die Standardeingabe liest:
program-paste = Füge das Brett ein, auf dem es scheiterte, und sieh, warum die richtige Antwort stimmt

## The page Experiments

experiment-title = Experimente
experiment-lead = Stell Tausenden zufälliger Bretter eine Frage.
experiment-question = Frage
experiment-groups = Wie viele Gruppen bilden n zufällige Türme?
experiment-extra = Wie viele Zusatztürme nach n zufälligen?
experiment-colors = Wie viele Farben braucht eine Zufallskarte mit n Ländern?
experiment-greedy = Wie oft verschwendet Greedy eine Farbe?
experiment-side = Felder je Seite
experiment-boards = Bretter je n
experiment-rooks = Türme
experiment-countries = Länder
experiment-groups-axis = Gruppen
experiment-extra-axis = Zusatztürme
experiment-colors-axis = Nötige Farben
experiment-greedy-axis = Farben, die Greedy zu viel braucht
experiment-progress = Gelöste Bretter: { $done } von { $all }.
experiment-dots = Je größer ein Punkt, desto mehr Bretter hatten diese Antwort. Die Linie ist der Mittelwert. Ein Klick öffnet ein solches Brett.
experiment-bars = Jeder Balken zeigt die Anteile der Antworten; ? steht für unbewiesene. Ein Klick öffnet eine solche Karte.
experiment-expected = Die gestrichelte Linie ist die erwartete Zahl leerer Zeilen: { $rows } bei n = { $count }; die mittlere Antwort dort ist { $mean }. Die Antwort ist die kleinere der Zahlen leerer Zeilen und leerer Spalten und liegt daher etwas darunter.
experiment-point =
    { $things }: { $count }. { $answers }: { $answer }. Bretter: { $boards } von { $all }.
experiment-table = Die Zahlen
experiment-mean = Mittelwert
experiment-lowest = Minimum
experiment-highest = Maximum
experiment-unproven = Unbewiesen
experiment-link = Link, der diesen Lauf wiederholt
experiment-save-picture = Bild speichern
experiment-save-table = Tabelle speichern
experiment-saved-board = Dieses Brett ist zu groß für einen Link und wurde als Datei gespeichert. Öffne sie in der Werkstatt.
experiment-failed = Der Lauf wurde beendet, weil der Browser seine Worker nicht starten oder halten konnte.
boards-with-programs = Programme in der Datei: { $count }.
boards-programs-restored = Unter „Mein Programm testen“ wiederhergestellte Programme: { $count }.

## What the browser of boards says about them

example-challenges = Hier baust du das Brett, und das Programm prüft es. Jede Liste reicht von leicht bis schwer.
example-smaller = Das Bild zeigt ein kleines Brett derselben Art.
example-united-states-about = Die 48 zusammenhängenden Bundesstaaten mit Namen. Unter „Warum?“ findest du einen Staat, an dem drei Farben scheitern. Sieh dir auch das Vierländereck Four Corners aus der Nähe an: Es ist keine Grenze.
atlas-world-about = Viele dieser Länder bestehen aus mehreren Teilen, also verspricht der Vier-Farben-Satz nichts. Vier Farben genügen trotzdem.
atlas-europe-about = „Warum?“ zeigt vier Länder, die sich alle gegenseitig berühren. Finde dann vier weitere und beginne beim kleinen Luxemburg.
atlas-south-america-about = So wenige Länder, dass du sie unter „Knobeln“ von Hand färben kannst. Brasilien grenzt an alle auf dem Festland außer Chile und Ecuador.
example-april-fools-about = Im April 1975 erzählte Martin Gardner seinen Lesern, William McGregors Karte brauche fünf Farben. Das war ein Scherz. Schaffst du es mit vier?
example-voronoi-about = Eine Million Zellen, die dein Browser beim Öffnen erzeugt und färbt. Vergrößere eine beliebige Stelle und suche zwei Nachbarn gleicher Farbe.
example-island-about = Keine vier dieser Länder berühren sich alle gegenseitig, und doch genügen drei Farben nicht. Siehst du, warum?
example-errera-about = Alfred Errera veröffentlichte dieses Grenzmuster 1921. Darin können sich die Ketten aus Kempes gescheitertem Beweis des Vier-Farben-Satzes verheddern.
example-kittell-about = Irving Kittells Falle für denselben Beweis, von 1935. Greedy verschwendet eine Farbe, Backtracking verirrt sich, und zweimal Tauschen führt zum Ziel.
example-spirals-about = Lange Grenzen sind nicht schwieriger als kurze. Es zählt nur, wer wen berührt, und zwei dieser vier Arme treffen sich nie.
example-seven-neighbors-about = Gegenüberliegende Ränder sind verbunden, und jedes der sieben Länder berührt alle anderen.
example-split-needs-five-about = Zehn Zellen genügen, um dem Vier-Farben-Satz zu entkommen, wenn Länder aus mehreren Teilen bestehen dürfen.
example-rooks-10000-about = Ein Brett, das eine Million Felder breit ist und 990.036 Zusatztürme braucht. Vergrößere es, bis du sie einzeln siehst.
example-open-fields-about = Wütende Türme auf einem Schachbrett. Nimm unter „Warum?“ irgendeinen Zusatzturm weg, und ein Feld wird sicher.
example-cross-about = Friedliche Türme in einer Figur, die wie aus einem Stück wirkt. Türme sehen nicht diagonal, daher zerfällt sie in ineinanderliegende Quadrate.
example-chain-about = Jeder dieser friedlichen Türme sieht nur wenige andere, doch eine Kette von Blicken bindet alle an eine Farbe.
example-credits = Die Karten von McGregor, Errera und Kittell wurden für das Gitter neu gezeichnet, mit denselben Nachbarn.

## Boards that can't be made. Each is a clause.

board-malformed-size = Eine Größe besteht aus einer Zahl oder aus zweien, etwa 8x6
board-empty = Ein Brett braucht mindestens eine Zeile und eine Spalte
board-side-too-long = Die Seitenlänge dieses Bretts darf höchstens { $longest } betragen
board-too-many-rooks = Auf ein Brett passen höchstens { $rooks } Türme
board-rook-outside = Der Turm auf { $square } steht außerhalb des { $size }-Bretts
board-malformed-map = Die Zellen ergeben keine { $size }-Karte
board-invalid-label = Der Name auf { $square } eignet sich für kein Land

## Text that can't be read

two-sentences = { $first } { $second }
read-unexpected = Zeile { $line }. Gefunden: { $found }. Erwartet: { $expected }.
read-end = das Ende des Textes
read-no-board = Dieser Text enthält kein Brett.
read-too-long = Eine Datei darf höchstens { $megabytes } MB groß sein.
read-input-failed = Die Eingabe lässt sich nicht lesen: { $cause }.
read-impossible = Dieses Brett ist nicht möglich: { $cause }.
file-picture = Das ist ein Bild, doch ein Brett mit Türmen wird aus Text gelesen. Das Bild einer Karte gehört zu „Karten färben“.
file-workbook = Das ist eine Arbeitsmappe, ein Dokument oder ein Archiv, kein reiner Text. Speichere das Brett als CSV (UTF-8), oder kopiere seine Zellen und füge sie ein.
file-pdf = Das ist ein PDF, kein reiner Text. Kopiere das Brett heraus und füge es ein.
file-markup = Das ist ein formatiertes Dokument oder eine Zeichnung, kein reiner Text. Speichere das Brett als reinen Text, oder kopiere es und füge es ein.
file-compressed = Diese Datei ist komprimiert. Entpacke sie zuerst.
file-utf-16 = Dieser Text ist UTF-16 („Unicode-Text“); speichere ihn als UTF-8.

## The $found of read-unexpected. Each $text is a part of the input, in quotes.

found-byte = das Byte { $byte }
found-empty-row = eine leere Zeile
found-too-many-rows = mehr als { $rows } Zeilen
found-too-many-cells = eine Zeile mit mehr als { $cells } Zellen
found-separator =
    ein { $separator ->
        [space] Leerzeichen
        [comma] Komma
        [semicolon] Semikolon
       *[other] Tabulator
    } in { $text }
found-no-separator =
    kein { $separator ->
        [space] Leerzeichen
        [comma] Komma
        [semicolon] Semikolon
       *[other] Tabulator
    } in { $text }
found-ragged-row =
    eine abweichende Zeile mit { $cells ->
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
    } ({ $text })
found-in-column = { $text } in Spalte { $column }
found-one-number = nur eine Zahl in { $text }
found-third-number = eine dritte Zahl in { $text }
found-extra-cells = zu viele Zellen in { $text }
found-totals = eine Summenzeile in { $text }
found-rook-outside = ein Turm außerhalb des Bretts bei { $place }
found-fraction = eine Kommazahl in { $text }
found-fraction-or-thousands = eine Kommazahl oder ein Tausendertrennzeichen in { $text }
found-rounded = eine gerundete Zahl in { $text }
found-rook-too-many = ein Turm zu viel
found-count = die Anzahl { $count }

## The $expected of read-unexpected

expected-utf-8 = Text in UTF-8; speichere ihn als UTF-8
expected-whole-row = eine ganze Zeile in Anführungszeichen oder eckigen Klammern
expected-comma-or = ein Komma oder { $close }
expected-string-or-array = eine Zeichenkette oder ein Array als Zeile
expected-cell = mindestens eine Zelle
expected-rows-alike = nur Zeichenketten oder nur Arrays als Zeilen
expected-side-limit = höchstens { $longest }, die größte Seitenlänge dieses Bretts
expected-any-side-limit = höchstens { $longest }, die größte Seitenlänge
expected-no-separator = kein Trennzeichen, wie in Zeile { $line }
expected-separators =
    { $separator ->
        [space] Leerzeichen
        [comma] Kommas
        [semicolon] Semikolons
       *[other] Tabulatoren
    } zwischen den Zellen, wie in Zeile { $line }
expected-cells = { $cells }, wie in Zeile { $line }
expected-label = ein Name ohne Tabulatoren oder Steuerzeichen
expected-closing-quote = ein schließendes Anführungszeichen
expected-given-color = eine vorgegebene Farbe von 0 bis 3
expected-given-country = ein Land dieser Karte
expected-given-once = nur eine vorgegebene Farbe pro Land
expected-map = eine Karte, keine Liste von Türmen
expected-rooks = eine Zeile aus R und . oder ein Paar wie "3 5"
expected-rook-or-dot = R für einen Turm oder . für ein leeres Feld
expected-keys = die Schlüssel "x" und "y", je einmal
expected-pair = zwei ganze Zahlen, etwa "3 5"
expected-x-and-y = nur x und y
expected-one-per-heading = eine unter jeder Überschrift
expected-only-rooks = nur Türme
expected-from-one = 1 oder mehr, denn gezählt wird ab 1
expected-plain-digits = nur Ziffern, etwa 1 oder 1000
expected-all-digits = alle ihre Ziffern
expected-size = eine Größe. { $cause }
expected-size-once = die Größe nur einmal, vor dem ersten Turm
expected-rook-limit = höchstens { $rooks } Türme
expected-count =
    { $pairs }, denn die Liste hat { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }
expected-square = ein Feld des { $size }-Bretts

## What to do about it

advice-quote = Eine Zelle in Anführungszeichen muss in ihrer Zeile enden.
advice-space = Ein Leerzeichen ist keine Zelle: Schreibe "." für Meer oder ein leeres Feld.
advice-title = Wenn es ein Titel ist, beginne ihn mit "# ".
advice-names = Setze Namen mit Leerzeichen in doppelte Anführungszeichen und trenne die Zellen mit Kommas.
advice-rooks = Wenn das ein Brett mit Türmen ist, öffne es in „Friedliche Türme“ oder „Wütende Türme“.
advice-map = Wenn das eine Karte ist, öffne sie in „Karten färben“.
advice-keep-all = Um alle Zeilen und Spalten zu behalten, ergänze die Zeile "# { $directive }".
advice-column-first = Die Spalte wird zuerst gelesen; mit der Kopfzeile "row,col" kommt die Zeile zuerst.
advice-more-columns = Eine Liste mit mehr Spalten braucht eine Kopfzeile wie "id,x,y", und ein Gitter besteht aus R und Punkten.
advice-larger-board = Für ein größeres Brett beginne mit einer Zeile wie "# size: 2000000".
advice-count = Eine einzelne Zahl ganz oben ist eine Anzahl; eine Größe schreibt man "# size: 8x8".

## What a text's author may not have meant

notice-title = Zeile { $line } wurde als Titel übersprungen: { $text }.
notice-row-or-title = Zeile { $line } wurde als Kartenzeile mit dem Land { $text } gelesen. Wenn es ein Titel ist, beginne ihn mit "# ".
notice-row-headings = Die erste Spalte wurde als Beschriftung der Zeilen übersprungen.
notice-comment = Zeile { $line } wurde als Kommentar übersprungen. Wenn sie zum Brett gehört, setze ihr erstes # in Anführungszeichen.
notice-taken-apart = Flaggen oder Silben wurden zerlegt, weil die Zeilen nur so gleich lang sind. Damit sie ganz bleiben, setze Leerzeichen zwischen die Zellen.
notice-lined-up = Die Zeilen { $first } und { $second } wurden ohne ihre Leerzeichen ausgerichtet.
notice-pairs = Jede Zeile ist ein Zahlenpaar.
notice-borders = Das sieht wie eine Liste von Grenzen aus, wurde aber als zwei Zellen breite Karte mit anderen Nachbarn gelesen. Öffne stattdessen die Karte selbst.
notice-only-r = Das einzige Land ist R.
notice-name-per-line = Jede Zeile wurde als ein Name gelesen, etwa { $text }. Für ein Land pro Zeichen müssen die Zeilen gleich lang sein, ohne etwas dahinter.
notice-cell-per-character = Jedes Zeichen von { $text } wurde als Zelle gelesen. Für einen Namen pro Zeile beende jede mit einem Komma.
notice-run = { $text } wurde als ein Name gelesen. Wenn die Leerzeichen Meer sind, schreibe dafür ".".
notice-missing-value = { $text } wurde als Land gelesen. Wenn es Meer ist, schreibe dafür ".".
notice-lookalikes = { $first } und { $second } sind zwei Länder, deren Akzente verschieden gespeichert sind. Wenn es dasselbe Land ist, tippe beide neu ein.
notice-letter-case = { $first } und { $second } wurden als ein Land gelesen, weil Groß- und Kleinschreibung nicht zählt. Die Option match-case hält sie getrennt.
notice-row-first = Zeile { $line } wurde als Kopfzeile gelesen: Die Zeile steht vor der Spalte.
notice-top-left = Das Gitter hat die Größe { $grid } und wurde oben links auf das { $board }-Brett gesetzt.

## What the library's checkers find. Each is a clause.

flaw-uncolored-rook = nicht jeder Turm hat genau eine Farbe
flaw-no-such-color = es gibt keine Farbe { $color }
flaw-splittable = Farbe { $color } ließe sich aufteilen
flaw-attacked = { $square } ist bedroht
flaw-unused-color = eine Farbe wird nicht verwendet
flaw-lines-miscounted = die leeren Linien sind falsch gezählt
flaw-outside = { $square } liegt außerhalb des Bretts
flaw-safe-square = ein Feld ist noch sicher
flaw-too-many-rooks = weniger Türme würden genügen
flaw-wrong-countries = die gefärbten Länder sind nicht genau die der Karte
flaw-color-count = es sind nicht { $colors } Farben
flaw-neighbors = { $first } und { $second } sind Nachbarn gleicher Farbe
flaw-given-changed = eine vorgegebene Farbe wurde geändert
flaw-wrong-count = eine Anzahl ist falsch
flaw-proof-countries = der Beweis nennt ein Land doppelt oder eines, das nicht auf der Karte ist
flaw-proof-unsound = der Beweis ist nicht stichhaltig
flaw-wrong-status = der Status folgt nicht aus Färbung und Beweis
