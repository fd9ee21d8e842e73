### Spanish. It is model-written, and no native speaker has reviewed it.

## Building blocks

verbatim = { $text }
list-more = { $count } más
size = { $width }×{ $height }
headline = { $number } { $unit } { $rest }
cursor = Columna { $column }, fila { $row }: { $content }
hint-nothing-left = No queda nada que mejorar.

## Nouns that follow a count

noun-rooks =
    { $count ->
        [one] torre
        [many] de torres
       *[other] torres
    }
noun-colors =
    { $count ->
        [one] color
        [many] de colores
       *[other] colores
    }
noun-extra-rooks =
    { $count ->
        [one] torre adicional
        [many] de torres adicionales
       *[other] torres adicionales
    }
noun-empty-rows =
    { $count ->
        [one] fila vacía
        [many] de filas vacías
       *[other] filas vacías
    }
noun-empty-columns =
    { $count ->
        [one] columna vacía
        [many] de columnas vacías
       *[other] columnas vacías
    }
noun-safe-squares =
    { $count ->
        [one] casilla segura
        [many] de casillas seguras
       *[other] casillas seguras
    }
noun-countries =
    { $count ->
        [one] país
        [many] de países
       *[other] países
    }
noun-borders =
    { $count ->
        [one] frontera
        [many] de fronteras
       *[other] fronteras
    }
noun-mutual-neighbors =
    { $count ->
        [one] vecino mutuo
        [many] de vecinos mutuos
       *[other] vecinos mutuos
    }
noun-split-countries =
    { $count ->
        [one] país dividido
        [many] de países divididos
       *[other] países divididos
    }

## Facts beside the answer

fact-rooks = Torres
fact-repeats = Repetidas
fact-last-digits = Últimas tres cifras
fact-empty-rows = Filas vacías
fact-empty-columns = Columnas vacías
safe-squares = Casillas seguras
fact-countries = Países
fact-borders = Fronteras

## A challenge's goal. With $capital, a condition stands alone as opposed to inside a sentence.

goal-none =
    { $capital ->
        [yes] Sin
       *[no] sin
    } { $noun }
goal-exactly =
    { $capital ->
        [yes] Exactamente
       *[no] exactamente
    } { $count } { $noun }
goal-most =
    { $capital ->
        [yes] Como máximo
       *[no] como máximo
    } { $count } { $noun }
goal-least =
    { $capital ->
        [yes] Al menos
       *[no] al menos
    } { $count } { $noun }
goal-now =
    { $known ->
        [yes] ahora { $least }
       *[no] ahora de { $least } a { $most }
    }
goal-sentence = Objetivo: { $conditions }.

## Commands that are refused

refusal-damaged = El tablero guardado o su estado está dañado.
refusal-out-of-range = Ese valor está fuera de rango.
refusal-size = «{ $text }» no sirve: { $cause }.
refusal-read-only = Este tablero es de solo lectura.
refusal-size-fixed = El tamaño del tablero forma parte del reto.
refusal-impossible = Eso no es posible: { $cause }.
refusal-off-board = { $square } no está en este tablero de { $size }. Las posiciones se cuentan desde 1.
refusal-puzzle = No hay ningún problema llamado «{ $name }». Los problemas son { $names }.
refusal-algorithm = No hay ningún algoritmo llamado «{ $name }». Este problema tiene { $names }.
refusal-goal = No se puede leer el objetivo «{ $goal }». Escribe condiciones como { $example }>=3, con =, <= o >=, sobre { $names }.

## A board of rooks

rooks-noun = Tablero
rooks-advice = Haz clic o arrastra para poner y quitar torres.
rooks-next = Otra torre
rooks-introduction =
    Tablero de { $columns ->
        [one] { $columns } columna
        [many] { $columns } de columnas
       *[other] { $columns } columnas
    } y { $rows ->
        [one] { $rows } fila
        [many] { $rows } de filas
       *[other] { $rows } filas
    }.
rooks-size-assumed = La lista no indica el tamaño, así que el tablero mide { $side } de lado.
rooks-fit = Ajustar a las torres ({ $size })
rooks-square =
    { $content }. Ve { $row ->
        [one] { $row } torre
       *[other] { $row } torres
    } en su fila y { $column } en su columna.
square-rook = torre
square-plain-rook = torre, sin color
square-colored-rook = torre, color { $color }
square-extra-rook = torre adicional
square-safe = vacía, segura
square-attacked = vacía, atacada
square-empty = vacía
legend-rook = Torre
legend-extra-rook = Torre adicional
legend-extra-rooks = Torres adicionales
legend-safe = Segura sin torres adicionales
legend-empty-line =
    { $line ->
        [row] Fila vacía
       *[column] Columna vacía
    }
legend-one-line-empty = Fila o columna vacía, pero no ambas

## A map

map-noun = Mapa
map-advice = Arrastra desde el mar para crear un país, o desde un país para ampliarlo.
map-introduction =
    Mapa de { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    } y { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
map-needs-country = Escribe un nombre en el campo País, o pulsa País nuevo.
map-bad-label = «{ $label }» no puede ser el nombre de un país. Prueba con una letra o una palabra.
map-nothing-cut = No se ha cortado nada. Un corte debe atravesar un país de borde a borde.
tool-draw = Lápiz
tool-knife = Cúter
tool-paint = Pintar
tool-brush = Pincel
tool-bucket = Relleno
tool-rectangle = Rectángulo
tool-pick = Elegir
tool-erase = Goma
tool-knife-advice = Cruza un país de lado a lado.
tool-brush-advice = Arrastra y pinta este país.
tool-bucket-advice = Pulsa una zona para llenarla.
tool-rectangle-advice = Ve de esquina a esquina.
tool-pick-advice = Pulsa un país para elegirlo.
tool-erase-advice = Arrastra para hacer mar.
cell-sea = mar.
cell-land =
    { $country }. { $count ->
        [0] Sin vecinos.
       *[other] Vecinos: { $neighbors }.
    }
cell-country =
    { $state ->
        [colored] { $name }, color { $color }
        [plain] { $name }, sin color
        [aside] { $name }, apartado
       *[other] { $name }
    }
cell-neighbor =
    { $state ->
        [colored] { $name } con el color { $color }
        [plain] { $name } sin color
        [aside] { $name } apartado
       *[other] { $name }
    }
pointed-country = { $square } { $name }
pointed-sea = { $square } mar
legend-aside = Apartado
legend-proof = Vecinos en la demostración

## Outlines

outlines-introduction =
    Mapa de { $countries ->
        [one] { $countries } país
       *[other] { $countries } países
    }.
outlines-selected =
    { $count ->
        [0] Selecciona países en el mapa para renombrarlos, unirlos o excluirlos.
       *[other] Selección: { $countries }.
    }
outlines-neighbors =
    { $count ->
        [0] Selección: { $name }, que no tiene vecinos. Selecciona un segundo país para añadir o quitar una frontera.
       *[other] Selección: { $name }, que limita con { $neighbors }. Selecciona un segundo país para añadir o quitar una frontera.
    }
outlines-distance =
    { $meters ->
        [yes] { $distance } m
       *[no] { $distance }
    }
outlines-bad-name =
    { $taken ->
        [yes] Otro país ya se llama «{ $name }». Para que sean uno solo, selecciona los dos y únelos.
       *[no] Un país necesita un nombre.
    }
action-rename = Renombrar
action-add-border = Añadir una frontera
action-remove-border = Quitar su frontera
outlines-locked-apart = { $first } y { $second } tienen fijados colores distintos, y un país solo tiene uno. Libera uno de los dos en Dar colores y luego únelos.
action-join = Unir
action-leave-out = Excluir
action-keep = Excluir los demás
action-deselect = Quitar la selección
action-inexact = Mostrar la siguiente frontera inexacta
action-gap = Salvar huecos de hasta { $distance }
action-layer = Capa
action-names = Nombres según
action-field = Nombre
advice-outlines = Elige un país o arrastra.
pointed-open-sea = Mar
legend-tiny-country = País demasiado pequeño para dibujarlo
legend-added-border = Vecinos por una frontera añadida
map-save-table = Guardar como tabla
map-save-geojson = Guardar como GeoJSON
map-save-neighbors = Guardar los vecinos
find-button = Buscar un país…
find-short = Buscar…
find-title = Buscar un país
refusal-not-found = Nada en este tablero se llama «{ $name }».
outlines-no-polygons =
    Este archivo { $count ->
        [0] no tiene entidades
        [one] tiene una entidad, pero ningún polígono
       *[other] tiene { $count } entidades, pero ningún polígono
    }. Un país necesita un área, y los puntos y las líneas no la tienen.
outlines-no-layer = No hay ninguna capa llamada «{ $name }». Este archivo tiene { $names }.
outlines-no-property =
    Ninguna entidad tiene una propiedad llamada «{ $name }». { $count ->
        [0] No tienen ninguna que pueda darles nombre.
       *[other] Tienen { $names }.
    }
outlines-needed = Solo un mapa leído de GeoJSON o TopoJSON puede escribirse como GeoJSON.
outlines-too-new = Este mapa se guardó con una versión más reciente de gridproof.
outlines-too-many-features = Un mapa puede tener como máximo { $most } entidades.
outlines-too-many-points = Los contornos de un mapa pueden tener como máximo { $most } vértices. Simplifícalos antes, por ejemplo con mapshaper.
outlines-too-deep = Las colecciones de geometrías pueden anidarse como máximo { $most } niveles.
outlines-stacked = Hay más de { $most } contornos superpuestos. Conserva una sola copia de cada entidad.
outlines-too-many-overlaps = Más de { $most } pares de estos contornos se superponen o se acercan. Deja menos elementos, o una sola capa.
outlines-bad-gap = La separación debe ser un número a partir de 0, sin unidad.
outlines-unknown-neighbor = El miembro «gridproof» del archivo indica una frontera de «{ $name }», pero ningún país se llama así. Corrige allí el nombre o borra la frontera.
file-other-map = Esto es un shapefile, un archivo KML o un GeoPackage. Conviértelo antes a GeoJSON: con mapshaper.org, con Exportar en QGIS o con el comando: ogr2ogr map.geojson ARCHIVO
file-esri-json = Esto es JSON de Esri. Expórtalo o pídelo como GeoJSON.
expected-json = JSON válido en el carácter { $column }
expected-rest-of-json = más JSON: puede que el archivo esté cortado
expected-feature = GeoJSON o TopoJSON, con un "type"
expected-features = una colección con una lista de entidades
expected-layers = los "objects" de una topología
expected-geometry = una geometría, como un Polygon o un MultiPolygon
expected-positions = anillos de posiciones, cada una un par de números como [2.35, 48.85]
expected-arcs = listas de números de arco menores que { $count }
notice-no-area =
    { $count ->
        [one] Se omitió una entidad: es un punto, una línea o está vacía.
       *[other] Se omitieron { $count } entidades: son puntos, líneas o están vacías.
    }
notice-slivers =
    { $count ->
        [one] Los contornos de { $first } y { $second } no coinciden exactamente. Van uno junto al otro, así que son vecinos.
       *[other] { $count } pares de contornos van uno junto al otro sin coincidir exactamente, como { $first } y { $second }. Son vecinos.
    }
notice-streets = A muchos de estos contornos los separa una calle o un río, así que no son vecinos. Con una separación de { $distance } lo serían.
notice-overlap =
    { $count ->
        [one] { $first } y { $second } se superponen, así que son vecinos.
       *[other] { $count } pares de países se superponen, como { $first } y { $second }. Son vecinos.
    }
notice-incomplete = Este mapa está incompleto: el servidor de ArcGIS envió solo algunos de sus elementos (exceededTransferLimit).
notice-property-renamed = En el archivo guardado, la propiedad «{ $old }» se llama «{ $new }», porque gridproof escribe ahí la suya.

## Counting

noun-solutions =
    { $count ->
        [one] respuesta óptima
        [many] de respuestas óptimas
       *[other] respuestas óptimas
    }
count-fact = Respuestas óptimas
count-button = Contar las respuestas óptimas
count-waiting = contando…
count-missing =
    { $error ->
        [unproven] se desconoce
       *[outOfReach] fuera de alcance
    }
count-digits = un número de { $digits } cifras
count-place = Respuesta { $place }
count-previous = Respuesta anterior
count-next = Respuesta siguiente
count-box = Colores en la caja
count-colorings = Coloraciones
count-now-over = ahora más de { $count }
count-out-of-reach = El recuento está fuera de alcance: uno exacto necesitaría demasiados pasos o demasiada memoria.
count-unproven = No está demostrado el mínimo de colores, así que no se pueden contar las coloraciones óptimas. Indica con cuántos colores contar.
bad-effort = El esfuerzo debe ser un entero de 1 a 4.294.967.295.
count-bad-colors = El número de colores debe ser un entero de 0 a 4.294.967.295.

## Friendly rooks

friendly-title = Torres amigas
friendly-question = ¿Cuántos colores pueden tener estas torres, si las de una misma fila o columna deben coincidir?
friendly-task = Colorea todas las torres con tantos colores como puedas. Las que se ven deben coincidir.
friendly-algorithm = Unir grupos
friendly-answer =
    { $rooks ->
        [0] en un tablero vacío. Pon una torre para empezar.
        [one] es todo lo que puede tener una torre.
        [many] como máximo para estas { $rooks } de torres: uno por cada grupo conectado.
       *[other] como máximo para estas { $rooks } torres: uno por cada grupo conectado.
    }
friendly-in-row = en la fila { $row }
friendly-in-column = en la columna { $column }
friendly-too-large-to-try = Este tablero es demasiado grande para colorearlo a mano: el límite es de { $rooks } torres.
friendly-mistake = Las torres de { $first } y { $second } se atacan { $line }.
friendly-unfinished =
    { $rooks ->
        [one] Queda { $rooks } torre
       *[other] Quedan { $rooks } torres
    } por colorear.
friendly-valid =
    Válido: ninguna torre es atacada. Pero puedes usar más de { $colors ->
        [one] { $colors } color
       *[other] { $colors } colores
    }.
friendly-best =
    Lo mejor posible: { $colors ->
        [one] { $colors } color
       *[other] { $colors } colores
    }, y ninguna torre es atacada.
friendly-hint-tied = Así no se puede terminar: una cadena de torres une { $first } y { $second }, así que deben coincidir.
friendly-hint-free = Así no se llega al máximo de colores: nada une { $first } y { $second }, así que dales colores distintos.
friendly-hint-sees = { $square } ve a { $seen }, así que también debe tener el color { $color }.
friendly-hint-new = Nada une { $square } a una torre coloreada, así que puede tener un color nuevo: el { $color }.
friendly-too-large-to-step = Este tablero es demasiado grande para verlo paso a paso: el límite es de { $rooks } torres.
friendly-pseudocode =
    pon cada torre en su propio grupo
    por cada dos torres que se ven:
      si sus grupos son distintos, únelos
      si no, no hagas nada
    da a cada grupo su propio color
friendly-step-start =
    Al principio cada torre va por su cuenta: { $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    }.
friendly-step-merge =
    { $first } y { $second } se ven { $line }, así que el grupo { $goes } se une al grupo { $stays }. { $groups ->
        [one] Queda { $groups } grupo
       *[other] Quedan { $groups } grupos
    }.
friendly-step-same = { $first } y { $second } se ven { $line }, pero ambas están ya en el grupo { $group }.
friendly-step-end =
    No queda ningún par. Cada grupo recibe su propio color: { $colors ->
        [one] { $colors } color
       *[other] { $colors } colores
    }.
friendly-why-empty = No hay torres, así que no hay nada que colorear.
friendly-why-alone = Una torre tiene un color, y nada que atacar.
friendly-why-choose =
    { $drawn ->
        [yes] Elige
       *[no] Hay demasiadas líneas para dibujarlas. Elige
    } dos torres para ver qué las une.
friendly-why-choose-second = Elige ahora una segunda torre para compararla con { $first }.
-friendly-rule = Las torres que se ven en una fila o en una columna deben coincidir.
friendly-why-one-group = { -friendly-rule } Esas líneas unen las { $rooks } torres en un solo grupo, así que un segundo color provocaría una pelea.
friendly-why-all-apart = { -friendly-rule } Ninguna de estas { $rooks } torres ve a otra, así que cada una tiene su propio color.
friendly-why-groups = { -friendly-rule } Esas líneas unen estas { $rooks } torres en { $groups } grupos, y un grupo solo puede tener un color. Ninguna línea une dos grupos, así que cada uno recibe el suyo.
friendly-why-no-chain = Ninguna cadena lleva de { $first } a { $second }. Una está en el grupo { $one } y la otra en el grupo { $other }, y esos grupos no comparten fila ni columna. Por eso las dos torres pueden ser distintas.
friendly-why-chain =
    { $links ->
        [one] Las torres de { $first } y { $second } se ven, así que deben coincidir.
       *[other] Una cadena de { $links } eslabones lleva de { $first } a { $second }. Cada torre ve a la siguiente y debe coincidir con ella. Eso obliga a que coincidan los dos extremos.
    }

## Raging rooks

raging-title = Torres furiosas
raging-question = ¿Cuántas torres más bastan para atacar todas las casillas, si cada una ataca su fila y su columna?
raging-task = Añade tan pocas torres como puedas, hasta que ninguna casilla sea segura.
raging-algorithm = Contar líneas
raging-answer =
    { $rooks ->
        [0] hacen falta: todas las casillas están ya atacadas.
        [one] hace falta para atacar todas las casillas.
       *[other] son el mínimo para atacar todas las casillas: una por cada { $line ->
            [row] fila
           *[column] columna
        } vacía.
    }
raging-foretold = Torres adicionales necesarias: { $rooks }.
raging-download = Guardar las torres adicionales
raging-unfinished =
    { $squares ->
        [one] Solo { $square } sigue siendo segura.
        [many] { $squares } de casillas siguen siendo seguras, como { $square }.
       *[other] { $squares } casillas siguen siendo seguras, como { $square }.
    }
raging-placed =
    Has puesto { $rooks ->
        [one] { $rooks } torre adicional
       *[other] { $rooks } torres adicionales
    }.
raging-valid =
    Válido: ninguna casilla es segura. Pero puedes lograrlo con menos de { $rooks ->
        [one] { $rooks } torre adicional
       *[other] { $rooks } torres adicionales
    }.
raging-best =
    Lo mejor posible: { $rooks ->
        [one] { $rooks } torre adicional
       *[other] { $rooks } torres adicionales
    }, y ninguna casilla es segura.
raging-wasted =
    { $count ->
        [one] La de { $squares } no sirve de nada.
       *[other] Las de { $squares } no sirven de nada.
    }
raging-hint-wasted = Así no se puede terminar con el mínimo de torres: la de { $square } no acerca el final. Quítala.
raging-hint-place = La columna { $column } y la fila { $row } estaban vacías, así que una torre en { $square } ocupa dos líneas a la vez.
raging-too-large-to-step = Este tablero es demasiado grande para verlo paso a paso: el límite es de { $rooks } torres y { $side } casillas de lado.
raging-pseudocode =
    empieza con todas las líneas vacías
    por cada torre, marca su fila y su columna
    cuenta las filas vacías
    cuenta las columnas vacías
    mientras haya fila y columna vacías:
      pon una torre donde se cruzan las primeras
    responde con la cuenta menor
raging-step-start = Aún no hay líneas marcadas, así que todas las casillas cuentan como seguras.
raging-step-mark = La torre de { $square } marca la columna { $column } y la fila { $row }.
raging-step-rows =
    { $count ->
        [0] No queda ninguna fila vacía.
        [one] Queda { $count } fila vacía: { $lines }.
       *[other] Quedan { $count } filas vacías: { $lines }.
    }
raging-step-columns =
    { $count ->
        [0] No queda ninguna columna vacía.
        [one] Queda { $count } columna vacía: { $lines }.
       *[other] Quedan { $count } columnas vacías: { $lines }.
    }
raging-step-place = La columna { $column } y la fila { $row } están vacías. Una torre en { $square } ocupa las dos.
raging-step-end =
    Cada { $line ->
        [row] fila
       *[column] columna
    } tiene una torre, así que ninguna casilla es segura. { $rooks ->
        [one] Ha hecho falta { $rooks } torre adicional
       *[other] Han hecho falta { $rooks } torres adicionales
    }.
raging-why-covered =
    { $line ->
        [row] Cada fila tiene una torre, y cada casilla está en una fila.
       *[column] Cada columna tiene una torre, y cada casilla está en una columna.
    } Por eso ninguna casilla es segura.
raging-why-fewer =
    Este tablero tiene { $rows ->
        [one] { $rows } fila vacía
        [many] { $rows } de filas vacías
       *[other] { $rows } filas vacías
    } y { $columns ->
        [one] { $columns } columna vacía
        [many] { $columns } de columnas vacías
       *[other] { $columns } columnas vacías
    }. { $fewer ->
        [0] Sin otra torre
        [one] Una torre ocupa como mucho una de cada, así que con solo { $fewer } torre adicional
       *[other] Una torre ocupa como mucho una de cada, así que con solo { $fewer } torres adicionales
    } quedan una fila y una columna vacías, que se cruzan en una casilla segura.
raging-why-choose = Elige una torre adicional para quitarla.
raging-why-without =
    Sin esa torre, la columna { $column } y la fila { $row } vuelven a estar vacías, y { $square } es { $others ->
        [0] segura
        [one] segura, junto con otra casilla
       *[other] segura, junto con otras { $others } casillas
    }. Lo mismo pasa con cada torre adicional: no sobra ninguna.
raging-why-choose-another = Elige otra torre adicional, o cualquier otra casilla para devolver esta a su sitio.

## Map coloring

map-title = Colorear mapas
map-question = ¿Cuántos colores bastan para este mapa, si los países con frontera común deben ser distintos?
map-task = Colorea todos los países con tan pocos colores como puedas. Los vecinos deben ser distintos.
task-within = Usa hasta { $colors } colores. Los vecinos deben ser distintos.
map-answer-empty = en mar abierto. Dibuja un país para empezar.
map-answer-alone = es todo lo que necesita un país.
map-answer-apart = basta: ninguno de estos { $countries } países toca a otro.
map-answer-fewest =
    son el mínimo para estos { $countries ->
        [many] { $countries } de países
       *[other] { $countries } países
    }.
map-answer-enough =
    bastan para estos { $countries ->
        [many] { $countries } de países
       *[other] { $countries } países
    }. No se sabe si bastarían menos.
map-answer-impossible =
    { $proven ->
        [yes] son necesarios
       *[no] son el mínimo encontrado
    }. Con cuatro es imposible, { $split ->
        [yes] por los países divididos
       *[no] porque hay países superpuestos
    }.
map-answer-undecided = son el mínimo encontrado. Queda sin decidir si bastarían cuatro.
map-answer-past-seven =
    { $proven ->
        [yes] son necesarios
       *[no] son el mínimo encontrado
    }. En un toro, siete bastan solo si ningún país está dividido.
map-split =
    { $count ->
        [one] { $countries } está dividido, y sus partes comparten un color.
       *[other] { $countries } están divididos, y las partes de cada uno comparten un color.
    }
map-split-on-torus = Divididos, incluso a través de los bordes: { $countries }. Las partes de un país comparten color.
map-split-notice = { $warning } La opción pieces convierte cada parte en un país.
map-separate = Convertir cada parte en un país
map-too-large-to-try = Este mapa es demasiado grande para colorearlo a mano: el límite es de { $countries } países.
map-mistake = { $first } comparte frontera con { $second }, y ambos tienen el color { $color }.
map-unfinished =
    { $countries ->
        [one] Queda { $countries } país
       *[other] Quedan { $countries } países
    } por colorear.
map-best =
    Lo mejor posible: { $colors ->
        [one] { $colors } color
       *[other] { $colors } colores
    }, y todos los vecinos son distintos.
map-valid =
    Válido: todos los vecinos son distintos. { $beaten ->
        [yes] Pero puedes lograrlo con menos de { $colors } colores.
       *[no] No se sabe si bastarían menos de { $colors } colores.
    }
map-within = Resuelto: todos los vecinos son distintos, sin pasar de { $colors } colores.
map-hint-clash = Así no se puede terminar: { $clash } Cambia uno de los dos.
map-hint-unknown = Una búsqueda rápida no permite saber si esto se puede terminar.
map-hint-take-back =
    Así no se puede { $more ->
        [yes] terminar con el mínimo de colores
       *[no] terminar
    }. { $alone ->
        [yes] Quita el color de
       *[no] Puede que haya que quitar más de un color. Quita primero el de
    } { $country }.
map-hint-color =
    { $forced ->
        [yes] Los vecinos de { $country } tienen todos los demás colores, así que debe tener el color { $color }.
       *[no] { $country } recibe el color { $color }. A partir de ahí aún se puede colorear el resto.
    }
map-too-large-to-step = Este mapa es demasiado grande para verlo paso a paso: el límite es de { $countries } países.
map-greedy = Voraz
map-backtracking = Vuelta atrás
map-kempe = Kempe
map-greedy-pseudocode =
    por cada país, en orden alfabético:
      dale el menor color que no use un vecino
      si tienen los { $enough }, toma uno más
    cuenta los colores
map-backtracking-pseudocode =
    toma el próximo país, en orden alfabético:
      prueba el siguiente color libre
      si no hay ninguno, no hay salida:
        vuelve atrás y deshaz la última elección
    cuenta los colores
map-kempe-pseudocode =
    aparta el país con menos vecinos
    devuélvelos, empezando por el último:
      dale un color que no tengan sus vecinos
      si tienen los cuatro:
        intercambia dos colores en una cadena
        si falla, toma el color de un vecino
    cuenta los colores
map-heawood-pseudocode =
    aparta el país con menos vecinos
    devuélvelos, empezando por el último:
      dale un color que no tengan sus vecinos
      si tienen los 7, toma uno más
    cuenta los colores
map-step-start =
    { $count ->
        [one] { $count } país
       *[other] { $count } países
    } por colorear.
map-step-start-in-order =
    { $count } países por colorear, en orden { $lettered ->
        [yes] alfabético, primero los nombres de una letra y luego los de dos
       *[no] alfabético
    }: { $countries }.
map-step-tally = en uso en este paso.
map-step-aside =
    A { $country } le { $neighbors ->
        [one] queda { $neighbors } vecino
       *[other] quedan { $neighbors } vecinos
    }{ $fewest ->
        [yes] , y ningún país en juego tiene menos.
       *[no] .
    } Se aparta.
map-step-colors =
    { $count ->
        [one] el color
       *[other] los colores
    } { $colors }
map-step-color =
    { $country } { $sees ->
        [yes] ve { $seen }
       *[no] no tiene vecinos coloreados
    }{ $retries ->
        [yes] , y ya ha probado { $tried }.
       *[no] .
    } Toma el color { $color }.
map-step-stuck = { $country } está atascado: no le queda ninguno de los { $enough } colores.
map-step-uncolor = { $country } renuncia al color { $color }.
map-step-swap =
    Se intercambian los colores { $first } y { $second } en { $countries }. Ningún otro país de esos colores { $count ->
        [one] lo
       *[other] los
    } toca, así que no hay conflicto.
map-step-double =
    { $first ->
        [yes] Un solo intercambio no basta, así que Kempe haría dos a la vez. El primero
       *[no] El segundo
    } le quita el color { $freed } a { $twin }, cambiándolo por el { $other } en { $countries }. Por sí solo, es seguro.
map-step-tangled = Pero las dos cadenas se tocan. Tras ambos intercambios, los vecinos { $countries } coinciden. Este es el fallo de la demostración de Kempe.
swap-switch = Intercambiar cadenas de Kempe
swap-advice = Elige un país y, encima del tablero, un segundo color.
swap-button = Intercambiar
swap-same = { $name } ya tiene el color { $color }. Elige otro color.
swap-given = Esta cadena no se puede intercambiar: el color de { $name } viene dado.
swap-chain = La cadena de los colores { $first } y { $second }: { $countries }.
swap-done = Intercambio hecho. { $chain }
swap-no-answer = No se intercambió nada, porque el resultado no sería una coloración óptima.
map-step-too-long = Tras { $steps } pasos aún no ha terminado, así que la reproducción se detiene aquí.
map-step-failed = Ya no le queda nada que probar, y no ha encontrado la manera con { $enough } colores.
map-step-done =
    Terminado, con { $colors ->
        [one] { $colors } color
       *[other] { $colors } colores
    }.
map-step-done-poorly = Terminado, con { $colors } colores. Pero este mapa se puede colorear con { $fewest }.
map-why-empty = No hay países, así que no hay nada que colorear.
map-why-apart = Ningún país limita con otro, así que basta un color.
map-why-border = { $countries } comparten frontera, así que no basta un color.
map-why-triangle = { $countries } se tocan todos entre sí, así que necesitan 3 colores.
map-why-ring = { $countries } forman un anillo de { $count }. Dos colores tendrían que alternarse a su alrededor, y en un anillo impar el último país coincidiría con el primero. Por eso necesita 3.
map-why-mutual = { $countries } se tocan todos entre sí, así que no puede haber dos iguales. Necesitan { $count } colores.
map-why-wheel = { $ring } forman un anillo de { $count }, y un anillo impar necesita 3 colores. { $hub } los toca a todos, así que necesita un cuarto.
map-why-search = Toma solo estos { $count } países: { $countries }. Al probar todas las maneras de darles { $fewer } colores, siempre coinciden dos vecinos. Por eso necesitan { $needs }.
map-why-found =
    { $proven ->
        [yes] La coloración mostrada usa { $colors }, así que no hay otra mejor.
       *[no] La coloración mostrada usa { $colors }. La búsqueda agotó sus pasos antes de saber si bastarían { $needed }.
    }
map-why-so-far = La coloración mostrada usa { $colors }. Aún no se sabe si bastarían { $needed }.
map-why-pieces =
    Aquí, { $countries } { $count ->
        [one] está
       *[other] están
    } en varios trozos, que aparecen resaltados.
map-why-theorem = { $found } El teorema de los cuatro colores sigue en pie: solo habla de países de una pieza.

## Given colors, and new puzzles

legend-given = Color dado
given-task = Pinta el resto con los colores del 1 al 4, sin repetir entre vecinos. Un candado marca un color dado.
given-answer = se usan en estos { $countries } países, respetando los dados.
given-answer-failed =
    se usan aquí, pero { $proven ->
        [yes] ninguna coloración con cuatro respeta los dados
       *[no] queda sin decidir si cuatro pueden respetar los dados
    }.
given-outlook =
    { $left ->
        [none] Ninguna coloración con cuatro colores respeta los dados.
        [one] Exactamente una coloración respeta los colores dados.
        [many] Más de una coloración respeta los colores dados.
       *[unknown] La búsqueda no puede decir cuántas coloraciones respetan los colores dados.
    }
given-inexact-border =
    { $clash ->
        [yes] { $first } y { $second } tienen el mismo color dado, pero son vecinos, aunque sus contornos no coincidan exactamente. A un mapa guardado con un gridproof anterior pudo faltarle esa frontera. Cambia un color dado o quita la frontera en Editar.
       *[no] Los colores dados no admiten ninguna coloración ahora que los contornos inexactos son vecinos, como { $first } y { $second }. A un mapa guardado con un gridproof anterior pudo faltarle esa frontera. Cambia un color dado o quita la frontera en Editar.
    }
given-solved = ¡Resuelto! Todos los vecinos son distintos y se respetan los colores dados.
given-why-four = Con colores dados, el mapa se juega con cuatro.
given-why-clash = { $countries } comparten frontera y tienen dado el mismo color.
given-why-search = Al probar todas las formas de completar el resto con cuatro colores, siempre coinciden dos vecinos.
given-no-steps =
    { $kempe ->
        [yes] Los intercambios de Kempe cambiarían los colores dados. Elige otro algoritmo.
       *[no] Ninguna coloración respeta los colores dados, así que no hay pasos que mostrar.
    }
given-switch = Dar colores
given-advice = Elige un color y luego un país para fijarlo. Repítelo para liberarlo.
given-clear = Liberar todos
given-done = Listo
clues-need-four = No se encontró ninguna coloración de este mapa con cuatro colores, así que no sirve como puzle.
clues-none =
    No se encontró ningún puzle { $level ->
        [easy] fácil
        [medium] intermedio
       *[hard] difícil
    } en este mapa. Hacen falta más países que se toquen.
fresh-new = Nuevo puzle
fresh-next = Siguiente puzle
fresh-make = Convertirlo en puzle
fresh-level = Nivel
fresh-easy = Fácil
fresh-medium = Intermedio
fresh-hard = Difícil
fresh-seed-button = Puzle a partir de una semilla…
fresh-seed-about = La misma semilla, el mismo nivel y el mismo tamaño dan siempre el mismo puzle.
try-pencil = Notas
try-hint-more = Pulsa Pista otra vez para saber más.
fresh-size = Tamaño
advanced = Avanzado
lesson-look = Fíjate en { $country }. ¿Qué colores tienen sus vecinos?
lesson-look-at-several = Fíjate en { $countries }. ¿Qué colores le quedan a cada uno?
lesson-one-left = Los vecinos de { $country } tienen los colores { $seen }. Solo queda el { $color }.
lesson-pair = { $first } y { $second } son vecinos, y a ambos solo les quedan los colores { $pair }. Entre los dos los gastan, así que { $country }, que toca a ambos, no puede tener ninguno.
lesson-forced = { $country } es { $color }
lesson-chain = Supón que { $first } no es { $color }. Entonces, forzando cada uno al siguiente, { $forced }. Así que { $first } o { $last } es { $color }, y { $country }, que toca a ambos, no puede serlo.
lesson-move = Así que { $country } tiene el color { $color }.

## Checking an answer

review-button = Comprobar mi respuesta
review-about = Pega tu respuesta o abre su archivo: un número, o todo lo que haya calculado tu programa. El tablero no cambia.
review-field = Tu respuesta
review-file = Elegir un archivo…
review-submit = Comprobar
review-empty = Esta respuesta está vacía, así que no hay nada que comprobar. Tus marcas en el tablero se quedan como están.
review-waiting = El tablero aún no está resuelto. Inténtalo de nuevo en un momento.
review-pasted = ¿«{ $text }» es tu respuesta u otro tablero?
review-pasted-check = Comprobarlo como mi respuesta
review-pasted-open = Abrirlo como tablero
review-number-right = { $number } es la respuesta.
review-last-three = Estas son solo las tres últimas cifras de la respuesta. Escribe el número completo.
review-number-unproven = { $number } es lo mejor que se encontró, pero no está demostrado que sea la respuesta.
review-number-wrong =
    { $number } no es { $proven ->
        [yes] la respuesta
       *[no] lo mejor que se encontró
    }.
review-off-board = { $square } no está en este tablero de { $size }.
review-other-size = La cuadrícula de la respuesta no tiene el tamaño del tablero, { $size }.
review-occupied = Ya hay una torre en { $square }.
review-no-rook = No hay ninguna torre en { $square }.
review-no-country = Este mapa no tiene ningún país llamado «{ $name }».
review-colored-sea = { $square } es mar y no puede tener color.
review-two-colors = { $name } tiene dos colores distintos.
review-for-one = La primera está en { $name }.
review-clash = { $first } y { $second } comparten frontera y tienen el mismo color.
review-blank =
    { $countries } no { $count ->
        [one] tiene
       *[other] tienen
    } color.
review-fifth-color = { $name } tiene un quinto color, y un mapa con colores dados se juega con cuatro.
review-fifth-needless = { $name } tiene un quinto color, y para este mapa bastan cuatro.
review-color-needless = { $name } usa un color de más: para este mapa bastan { $enough }.
review-given-changed =
    { $first } y { $second } tienen { $same ->
        [yes] dado el mismo color, pero difieren
       *[no] dados colores distintos, pero coinciden
    } en esta respuesta.
answer-bad-json = Este JSON no es un resultado con la forma que imprime gridproof.
answer-unreadable = Esto no se puede leer como una respuesta para este tablero. Da un número, una cuadrícula completa o una tabla.
expected-colored-rook = una columna, una fila y un color, como "3 5 rojo"
expected-colored-country = un país y su color, como "Ohio, rojo"

## The element: modes and their controls

mode = Modo
mode-edit = Editar
mode-answer = Respuesta
mode-why = ¿Por qué?
mode-steps = Pasos
mode-try = Inténtalo
tools = Herramienta
country = País
country-new = País nuevo
country-named = País { $name }
countries = Países
steps-algorithm = Algoritmo
steps-pseudocode = Pseudocódigo
steps-back = Atrás
steps-play = Reproducir
steps-pause = Pausa
steps-forward = Adelante
steps-slider = Paso
steps-tally = { $step } de { $last }
try-hint = Pista
try-start-over = Empezar de nuevo
try-reveal = Ver la solución
try-reveal-warning = Si ves la solución, esta tarea ya no contará como hecha.
try-unreveal = Volver a mi intento
color = Color
color-numbered = Color { $color }
colors = Colores

## The element: around the board and the answer

canvas-label = { $introduction } Muévete con las flechas; el signo de interrogación muestra las teclas.
advice-distant = Haz clic para acercar; arrastra para mover.
advice-distant-colors = Elige un país para colorearlo. Si es pequeño, primero se acerca.
pointed-outcome = Tras un clic: { $number } { $unit }
invite-rook = Pon una torre aquí
invite-country = Arrastra aquí para dibujar un país
finger-pans = Mover a dedo
finger-draws = Dibujar a dedo
view = Vista
view-zoom-in = Acercar
view-zoom-out = Alejar
view-whole = Ver todo
graph-button = Grafo
graph-of-map = Cada vértice es un país, y cada arista, una frontera. Arrastra un vértice para moverlo.
graph-of-rooks = Filas a la izquierda, columnas a la derecha. Cada torre es una arista: elige su fila y su columna.
graph-too-large-map = Este grafo es demasiado grande para dibujarlo. El límite es de { $countries } países y { $borders } fronteras.
graph-too-large-rooks = Este grafo es demasiado grande para dibujarlo. El límite es de { $side } casillas por lado y { $rooks } torres.
graph-line =
    { $line ->
        [row] Fila
       *[column] Columna
    } { $number }
graph-line-empty =
    { $line ->
        [row] Fila
       *[column] Columna
    } { $number }, sin torres.
graph-line-joined =
    { $line ->
        [row] Fila { $number }, unida a las columnas { $others }.
       *[column] Columna { $number }, unida a las filas { $others }.
    }
wrap-switch = Unir los bordes: un toro
wrap-only-grids = Solo se pueden unir los bordes de un mapa en cuadrícula.
notice-almost-wrap = La línea { $line } es solo un comentario, así que el mapa es plano. Para unir sus bordes, escribe «# wrap» en una línea aparte.
wrap-doughnut = El mapa sobre una rosquilla
wrap-turn = Girar la rosquilla
view-go-to = Ir a…
legend = Leyenda
loading = Cargando el tablero…
loading-named = Cargando { $name }…
working = Trabajando en el tablero…
solving = Resolviendo…
not-solved = Aún sin resolver.
search-longer = Buscar más tiempo
search-open = La búsqueda agotó sus pasos.
search-stopped = La búsqueda se ha detenido.
solve = Resolver
challenge = Reto
challenge-met = ¡Reto superado!
challenge-met-spoken = Reto superado.
condition-met = Se cumple:
condition-unmet = No se cumple:
skipped-question = ¿Forma todo parte del tablero?
skipped-keep = Conservar todas las filas y columnas
paste-doubtful = «{ $text }» no parece un tablero, así que el tuyo sigue igual.
paste-anyway = Abrirlo de todos modos

## The element: buttons and dialogs

undo = Deshacer
undo-waits = Has vuelto al tablero anterior, tal como lo dejaste. Deshacer se detiene aquí.
undo-further = Revertir su último cambio
redo = Rehacer
lost-rooks =
    { $count ->
        [one] El nuevo tamaño ha dejado fuera una torre.
       *[other] El nuevo tamaño ha dejado fuera { $count } torres.
    } Deshacer recupera el tablero entero.
lost-countries = El nuevo tamaño ha dejado fuera territorio de { $countries }. Deshacer recupera el mapa entero.
lost-layer = Tus cambios pertenecen a la capa «{ $layer }» y no están en esta. Deshacer los recupera.
lost-givens = Este rompecabezas tiene sus propios colores dados. Deshacer recupera los anteriores.
lost-marks =
    { $count ->
        [one] Esto ha quitado una de tus marcas de Inténtalo. Deshacer la recupera.
       *[other] Esto ha quitado { $count } de tus marcas de Inténtalo. Deshacer las recupera.
    }
clear = Vaciar
random = Al azar
open-file = Abrir…
more = Más
more-board = Tablero
cancel = Cancelar
close = Cerrar
dismiss = Descartar
save-text = Guardar como texto
patterns = Tramas
match-case = Distinguir mayúsculas
resize-button = Cambiar el tamaño…
resize-title = Cambiar el tamaño del tablero
resize-columns = Columnas
resize-rows = Filas
resize-submit = Cambiar
random-button = Al azar por cantidad o semilla…
random-title = Tablero al azar
random-about = La misma semilla y el mismo tamaño dan siempre el mismo tablero.
random-seed = Semilla
random-submit = Crear
random-bad-seed = Una semilla es un número entero, como 42.
random-count =
    { $map ->
        [yes] Países (opcional)
       *[no] Torres (opcional)
    }
random-bad-count = En este tablero, la cantidad debe ser un entero de 1 a { $most }.
go-to-button = Ir a una casilla…
go-to-title = Ir a una casilla
go-to-field = Columna y fila
go-to-submit = Ir
go-to-bad-square = Escribe la columna y luego la fila; por ejemplo, 3 7.
as-text-show = Ver como texto…
as-text-edit = Editar como texto…
as-text-title = El tablero como texto
as-text-too-long = Este tablero es demasiado largo para mostrarlo aquí.
as-text-submit = Aplicar
export-button = Exportar o imprimir…
export-title = Exportar o imprimir
export-solved = Con la solución
export-about = Sin ella, la imagen es una ficha de ejercicios. Muestra la parte del tablero que está a la vista.
export-print = Imprimir
export-print-forbidden = Esta página no permite imprimir. Exporta una imagen en su lugar.
export-unsolved = La solución aún no está lista. Espera, o exporta sin ella.
export-explained = Con las marcas de «¿Por qué?»
export-labels = Sobre los países
export-names = Nombres
export-numbers = Números con leyenda
export-no-labels = Nada
export-preview = Vista previa de la imagen
palette-button = Colores…
palette-default = Estándar
palette-pastel = Pastel
palette-bold = Vivos
palette-earth = Tierra
palette-gray = Grises
palette-own = Tus propios colores
palette-bad-color = «{ $text }» no es un color hexadecimal. Escribe colores como #e67e38, separados por comas.
palette-repeats = El color { $text } está dos veces, y los vecinos se verían iguales.

## Pictures

picture-no-countries = No se encontró ningún país en esta imagen. Un país es una zona cerrada por líneas, o de un color liso.
picture-no-map = Esta imagen no parece un mapa. Un país es una zona cerrada por líneas, o de un color liso.
picture-too-many-areas = Esta imagen tiene más de { $areas } zonas, que es el límite. Recórtala o usa una con menos detalle.
picture-too-large = Esta imagen tiene { $width } × { $height } píxeles, y el límite es de { $megapixels } megapíxeles. Guarda una copia más pequeña.
picture-wrong-length = Una imagen necesita al menos un píxel, y cuatro bytes por cada uno: rojo, verde, azul y alfa.
picture-broken = Esta imagen está dañada, o tiene un formato que este navegador no lee. Guárdala de nuevo como PNG o JPEG.
picture-broken-because = Esta imagen está dañada o incompleta: { $cause }
picture-other-format = Esta imagen no es PNG ni JPEG. Guárdala en uno de esos formatos, o ábrela en la página de gridproof.
picture-not-decoded = Esto es un archivo de imagen. Decodifícalo y pasa sus píxeles, por ejemplo un ImageData con width, height y data.
picture-finding = Buscando los países…
picture-title = De imagen a mapa
picture-about = Haz clic en una zona para convertirla de mar en país, o al revés.
picture-about-marks = Si un país pequeño se tomó por texto, haz clic en él.
picture-keys = Los países de la imagen. Las flechas van de zona en zona, y Espacio convierte una en mar o en país.
picture-count =
    { $count ->
        [one] { $count } país
       *[other] { $count } países
    }
picture-legend-country = País
picture-legend-sea = Mar
picture-legend-mark = Texto
picture-area-country = Zona { $number } de { $count }, al { $across } % del ancho y al { $down } % del alto: un país.
picture-area-sea = Zona { $number } de { $count }, al { $across } % del ancho y al { $down } % del alto: mar.
picture-area-mark = Zona { $number } de { $count }, al { $across } % del ancho y al { $down } % del alto: texto.
picture-threshold = Umbral
picture-threshold-about = Bájalo si falta una línea. Súbelo si las manchas cuentan como líneas.
picture-accept = Usar este mapa

## The element: each key, and what it does

fullscreen = Pantalla completa
fullscreen-exit = Salir de pantalla completa
keys-button = Teclas…
copy = Copiar
copy-done = Copiado.
copy-selected = El texto está seleccionado. Cópialo con { $command } + C.
keys-title = Teclas
key-arrows = Flechas
key-arrows-does = Mover el cursor
key-page = Re Pág, Av Pág
key-page-does = Moverse diez filas
key-ends = Inicio, Fin
key-ends-does = Ir a los extremos de la fila
key-jump = ] y [
key-jump-does = Saltar a la torre o al país siguiente, o al anterior
key-go-to = /
key-go-to-does = Ir a una casilla
key-click = Intro o Espacio
key-click-does = Hacer clic en el cursor; un rectángulo o un corte necesita un clic en cada extremo
key-drag = Mayús + flechas
key-drag-does = Arrastrar, para dibujar o cortar
key-escape = Escape
key-escape-does = Anular el arrastre en curso
key-letter = Una letra
key-letter-does = Pintar ese país con el Pincel
key-digit = Una cifra
key-digit-does = Elegir ese color, en Inténtalo
key-help = H y P
key-help-does = Pedir una pista; tomar o dejar el lápiz
key-step = , y .
key-step-does = Retroceder y avanzar, en Pasos
key-zoom = + y -
key-zoom-does = Acercar y alejar; también con { $command } + rueda
key-whole = *
key-whole-does = Ver todo el tablero
key-pan = Espacio + arrastrar
key-pan-does = Mover la vista
key-undo =
    { $system ->
        [apple] ⌘ + Z, Mayús + ⌘ + Z
       *[other] Ctrl + Z, Ctrl + Y
    }
key-undo-does = Deshacer y rehacer
key-paste = { $command } + V
key-paste-does = Pegar un tablero
key-list = ?
key-list-does = Mostrar estas teclas

## The element: what can go wrong

problem-in = { $name }: { $problem }
problem-with-advice = { $problem } { $advice }
fault = Algo ha fallado dentro de gridproof. Tu tablero está como antes.
too-old = Este navegador es demasiado antiguo para gridproof, que necesita Chrome 111, Safari 16.4, Firefox 119 o posteriores.
no-webassembly = Este tablero necesita WebAssembly, y este navegador o esta página lo tiene desactivado.
no-puzzle = Este tablero necesita un atributo puzzle: { $others } o { $last }.
unknown-mode = No hay ningún modo llamado «{ $name }». Usa edit, why, steps o try.
size-attribute = El atributo size
not-a-board = Un tablero debe ser una cadena o un Uint8Array.
file-too-large = Un archivo puede ocupar como máximo { $megabytes } MB.
file-unreadable = No se puede leer. ¿Es una carpeta, o ha cambiado de sitio?
fetch-status = El servidor ha respondido con el error { $status }.
fetch-from-disk = Una página abierta desde el disco no puede leer otros archivos. Pon el tablero dentro del elemento.
fetch-failed = No se puede descargar. No hay conexión, o esta página o ese servidor no lo permite.
-inner-text-advice = Pon el tablero en el atributo value, como en value='["AAB", "C.B"]', o copia el código desde Compartir.
inner-text-joined = Este tablero está en una sola línea y no se distinguen sus filas. Pandoc, Vue y JSX juntan las líneas. { -inner-text-advice }
inner-text-changed = Puede que esta página haya cambiado el texto del tablero. { -inner-text-advice }
inner-text-formatted = Esta página ha interpretado parte del tablero como formato. { -inner-text-advice }

## An activity, as a learner sees it

activity-tasks = Tareas
activity-task =
    Tarea { $number }{ $done ->
        [yes] , hecha
        [missing] , falta el trabajo
       *[no] {""}
    }
activity-at = Tarea { $number } de { $total }
activity-done = Hechas: { $done } de { $total }
activity-missing-count = Faltan: { $count }
activity-back = Atrás
activity-next = Siguiente
activity-leave = Otro estudiante
activity-who = ¿Quién va a trabajar?
activity-start = Empezar
activity-owner = Trabajo de { $name }
activity-name-taken = Este equipo ya tiene un trabajo de { $name }. Si es tuyo, continúalo abajo. Si no, añade algo a tu nombre.
activity-earlier = O sigue con tu propio trabajo en este equipo:
activity-unnamed = Aún sin nombre
activity-continue = Continuar
activity-bring = Seguir desde un archivo o un código que entregaste
activity-bring-file = Elegir tu archivo…
activity-bring-code = O pega tu código
activity-bring-open = Abrir el código
activity-other-activity = Esta entrega es de «{ $activity }», que tiene otras tareas.
activity-other-attempt = Esta entrega es de otro intento o de otro estudiante.
activity-revealed = Se mostró la solución, así que esta tarea no contará como hecha.
activity-stays-done = Esta tarea sigue hecha. El tablero con el que la hiciste se guarda para tu entrega.
activity-show-solution = Mostrar ese tablero
activity-missing = Aquí falta tu trabajo en esta tarea: la plataforma no pudo guardarlo. La puntuación obtenida se mantiene. Usa el navegador en el que lo hiciste, abre tu entrega abajo o repite la tarea.
activity-not-stored = Esta página no puede guardar tu trabajo: se perderá si la recargas. Entrégalo antes de salir.
activity-partly-sent = La plataforma tiene tu puntuación, pero no le caben todos tus tableros. Para seguir en otro equipo, entrega y guarda el archivo.
activity-not-sent = Tu último trabajo y tu puntuación no han llegado a la plataforma. Deja esta página abierta: sigue intentándolo.
activity-course-closed = La plataforma no acepta puntuaciones de esta página. Vuelve a abrir la actividad desde tu curso, en este navegador.
activity-course-unknown = La plataforma del curso no ha indicado quién eres, así que nada de lo que hagas aquí contará para tu puntuación. Abre de nuevo la actividad desde tu curso.
activity-no-credit = La plataforma ha abierto esto solo para consulta. Nada de lo que hagas aquí se guarda ni cambia tu puntuación.
hand-in = Entregar
hand-in-name = Tu nombre
hand-in-needs-name = Escribe primero tu nombre.
hand-in-whose = Este es el trabajo de { $owner }. ¿{ $name } es la misma persona?
hand-in-name-taken = Este es el trabajo de { $owner }. En este equipo ya hay otro trabajo de { $name }, así que ese nombre está ocupado.
hand-in-former-names = antes: { $names }
hand-in-same-person = Sí, corregir mi nombre
hand-in-other-person = No, empezar mi propio trabajo
hand-in-make = Obtener mi código
hand-in-about = Aún no se ha enviado nada. Dale a tu docente el archivo o el código: ambos contienen tu trabajo.
hand-in-reported = La plataforma ya tiene tu puntuación. Si tu docente pide tus tableros, envía el archivo o el código.
hand-in-code = Código
hand-in-copy = Copiar el código
hand-in-download = Descargar el archivo
hand-in-none = No contiene ninguna entrega.
hand-in-damaged = Esta entrega está dañada. Puede que falte una parte.
hand-in-too-new = Esta entrega necesita una versión más reciente de gridproof.
hand-in-too-large = Este trabajo ocupa más de { $megabytes } MB, el límite de una entrega.

## The site's pages. Ids with the prefixes from here to the command line stay out of gridproof.js.

# The language's name for itself, in the language menu.
page-language-name = Español
page-not-loaded = No se ha podido cargar una parte de gridproof. Comprueba tu conexión y vuelve a intentarlo.
page-language = Idioma
page-site = Sitio
page-puzzles = Problemas
page-playground = Taller
# The lessons are in English only, which any other language should say here.
page-lessons = Lecciones (EN)
page-for-activities = Esto pertenece a una actividad. Pégalo en la página Actividades.
page-examples = Ejemplos
page-boards = Tableros
page-menu = Lecciones y más
page-export = Exportar…
page-challenges = Retos
page-last-unreadable = No se puede leer tu último tablero, así que aquí tienes un ejemplo.
page-answer-for = Esta es la respuesta para «{ $title }».
page-open-in = Abrir este tablero en { $title }
# The links must keep their order.
page-downloads = Descarga <a>el taller en un solo archivo, para usarlo sin conexión</a>, <a>el script para insertar tableros</a> o <a>10.000 torres generadas</a> para probarlas con Abrir. El código ajeno que usa gridproof tiene <a>sus propias licencias</a>.
page-credits = Torres amigas es FriendlyRooks, de TopCoder. Torres furiosas es un problema de Brilliant. Colorear mapas, en esta forma, es una prueba de Perl golf de 2002.

## Links

link-heading = Un tablero de gridproof
link-board-name = Tablero compartido
link-missing = Esta dirección no contiene ningún tablero. Copia el código del iframe desde Compartir.
link-damaged = Este enlace está dañado; puede que le falte una parte.
link-too-new = Este enlace necesita una versión más reciente de gridproof.
link-too-large = Este enlace contiene un tablero de más de 8 MB, que es el límite.
link-no-example = No hay ningún ejemplo llamado «{ $name }».
link-refused = { $reason } Tu tablero sigue igual.

## Share

share-button = Compartir…
share-title = Compartir este tablero
share-field =
    { $field ->
        [element] Para una página web o una diapositiva
        [iframe] Para un aula virtual (iframe)
       *[link] Enlace
    }
share-copy-field =
    { $field ->
        [element] Copiar el elemento
        [iframe] Copiar el iframe
       *[link] Copiar el enlace
    }
share-as-puzzle = Como puzle para resolver
share-as-it-is = Tal como está en pantalla
share-readonly = Tablero de solo lectura
share-plain = Menos controles
share-code = Insertar en una página o un curso
share-page = Descargar este tablero como una página HTML
share-with-task = Descargarlo con su enunciado
share-preview = Vista previa
share-long-link = Este enlace es largo, y algunos programas de correo o de chat pueden cortarlo.
share-too-large = Este tablero es demasiado grande para un enlace. Envíalo como archivo.
share-only-here = Esta copia de gridproof está en tu propio equipo, así que el enlace y los códigos solo funcionan aquí. La página HTML funciona en cualquier parte.
share-needs-site = Los códigos necesitan el resto del sitio de gridproof junto a este archivo.
share-not-in-link = Sin el resto del sitio, estas opciones no se aplican al enlace.
share-link-is-bare = Con estas opciones, el enlace muestra solo el tablero.
share-needs-editing = Un reto se supera cambiando el tablero, así que no puede ser de solo lectura.

## The editor of a challenge

editor-button = Convertirlo en un reto…
editor-title = Convertirlo en un reto
editor-about = Tus estudiantes parten del tablero en pantalla y lo cambian hasta que se cumplan todas las condiciones. El programa hace de juez. Compártelo como cualquier otro tablero.
editor-prompt = Enunciado
editor-relation = Comparación
editor-exactly = Exactamente
editor-least = Al menos
editor-most = Como máximo
editor-number = Número
editor-measure = Qué contar
editor-remove = Quitar
editor-add = Añadir una condición
editor-end = Terminar el reto
editor-submit = Plantear el reto

## My boards

boards-title = Mis tableros
boards-search = Busca un tablero, un país o una región
boards-found = Resultados: { $count }. Intro abre { $name }.
boards-not-found = No hay nada para «{ $query }». Para colorear un mapa tuyo, cierra esta ventana y elige en Abrir… un archivo GeoJSON o una imagen.
boards-none = Aún no hay nada. Un tablero aparece aquí en cuanto dibujas en él o lo abres desde un archivo.
boards-not-stored = Este navegador no está guardando tu trabajo: su almacenamiento está lleno o bloqueado. Antes de salir, usa Descargar todos en Mis tableros.
boards-failed = No ha funcionado: el almacenamiento de este navegador está lleno o bloqueado.
boards-copied = Este tablero también se ha cambiado en otra pestaña, así que tu versión se guarda como «{ $name }».
boards-came-back = «{ $name }» se había eliminado. Como lo has cambiado, vuelve a estar en Mis tableros.
boards-kept-whole = Este es un tablero nuevo. «{ $name }» sigue entero en Mis tableros.
boards-unnamed = Tablero, { $size }
boards-summary = { $title }: { $answer }
boards-answer = { $number } { $unit }
boards-trying = en curso
boards-unreadable = No se puede leer este tablero.
boards-picture = Imagen de { $name }
boards-shown = en pantalla
boards-open = Abrir
boards-rename = Renombrar
boards-name = Nombre
boards-duplicate = Duplicar
boards-copy-name = { $name } (copia)
boards-made = Se ha creado «{ $name }».
boards-delete = Eliminar
boards-deleted = Se ha eliminado «{ $name }».
boards-deleted-shown = Sigue en la pantalla hasta que salgas o recargues, y volverá si lo cambias.
boards-deleted-list = Eliminados ({ $count })
boards-put-back = Recuperar
boards-empty = Vaciar…
boards-empty-warning = Los tableros eliminados desaparecerán para siempre.
boards-no-room = No hay espacio para guardar «{ $name }» en Eliminados.
boards-spared = No se ha eliminado lo que se recuperó entretanto: { $names }.
boards-erase = Eliminar para siempre
boards-keep = Conservar
boards-download = Descargar todos
boards-gathering = Reuniendo los tableros…
boards-incomplete = Esta copia de seguridad está incompleta.
boards-activities-left-out = No incluye tus actividades ni sus entregas: no se pueden leer o son demasiado grandes para un archivo.
boards-not-listed = No se pueden leer los tableros guardados en este navegador.
boards-file-made =
    El archivo tiene { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }.
boards-quoted = «{ $name }»
boards-left-out = Se ha omitido lo que no se puede leer o supera el límite de 500 MB: { $names }.
boards-restore = Restaurar desde un archivo…
boards-reading = Leyendo el archivo…
boards-restored =
    { $count ->
        [one] Se ha recuperado { $count } tablero.
       *[other] Se han recuperado { $count } tableros.
    }
boards-with-activities =
    { $count ->
        [one] Incluye una actividad.
       *[other] Incluye { $count } actividades.
    }
boards-activities-restored =
    { $count ->
        [one] Se recuperó una actividad.
       *[other] Se recuperaron { $count } actividades.
    }
boards-present =
    Ya tenías { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }.
boards-dated-name = { $name } ({ $date })
boards-older = Se ha añadido aparte lo que es más antiguo que lo que tienes aquí: { $names }.
boards-newer = Se ha añadido aparte lo que es más reciente que lo que tienes aquí: { $names }.
boards-unreadable-names = No se ha podido leer lo siguiente: { $names }.
boards-file-other = Este archivo no viene de Descargar todos. Para abrir un solo tablero, usa Abrir…
boards-file-damaged = Este archivo de tableros está dañado; puede que le falte una parte.
boards-file-too-new = Este archivo de tableros necesita una versión más reciente de gridproof.
boards-file-too-large = Un archivo de tableros puede ocupar como máximo 500 MB.

## Examples

example-four-camps = Cuatro bandos
example-two-groups = Dos grupos
example-one-row = Una fila
example-chain = Una cadena
example-cross = Una cruz
example-empty = Un tablero vacío
example-rooks-10000 = 10.000 torres (generadas)
example-open-fields = Campo abierto
example-sample = El 4×4 del problema original
example-continent = Un pequeño continente
example-nine-countries = Nueve países
example-island = Una isla
example-island-with-caps = Una isla con casquetes
example-provinces = 26 provincias
example-odd-wheel = Una rueda impar
example-greedy-trap = Una trampa para el voraz
example-split-needs-five = Países divididos que necesitan cinco
example-united-states = Estados Unidos
example-april-fools = La inocentada de Gardner
example-errera = El enredo de Errera
example-kittell = El enredo de Kittell
example-spirals = Cuatro espirales
example-seven-neighbors = Siete vecinos en un toro
example-voronoi = 100.000 países (generados)

## Ready challenges

example-strangers = Desconocidas
example-strangers-prompt = Coloca 5 torres de modo que cada una pueda tener su propio color.
example-three-camps = Tres bandos
example-three-camps-prompt = Coloca 8 torres que admitan exactamente 3 colores.
example-full-house = Casa llena
example-full-house-prompt = Llena de torres la mitad de este tablero de 6×6, y que aún admita 3 colores.
example-lazy-guards = Guardias perezosas
example-lazy-guards-prompt = Ataca todas las casillas de este tablero de 8×8, pero deja 7 filas vacías.
example-huddle = Apiñadas
example-huddle-prompt = Coloca 9 torres en este tablero de 8×8 tan mal que queden vacías 5 filas y 5 columnas.
example-two-dozen = Dos docenas de escondites
example-two-dozen-prompt = Deja exactamente 24 casillas seguras en este tablero de 12×12, con 8 torres como máximo.
example-four-for-four = Cuatro para cuatro
example-four-for-four-prompt = Dibuja solo cuatro países, cada uno de una pieza, que necesiten cuatro colores.
example-no-triangle = Tres sin triángulo
example-no-triangle-prompt = Dibuja un mapa que necesite tres colores, sin que haya tres países que se toquen todos entre sí.
example-no-four-neighbors = Cuatro sin cuatro vecinos
example-no-four-neighbors-prompt = Dibuja un mapa que necesite cuatro colores sin tener cuatro vecinos mutuos.
example-break-the-theorem = Rompe el teorema
example-break-the-theorem-prompt = Rompe el teorema de los cuatro colores con un solo país dividido.
example-twelve-borders = Doce fronteras
example-twelve-borders-prompt = Dibuja seis países sin dividir, con doce fronteras, y que basten tres colores.
example-six-colors = Seis colores
example-six-colors-prompt = Obliga a usar seis colores, con solo dos países divididos.
example-torus-five = Cinco en un toro
example-torus-five-prompt = Los bordes están unidos. Obliga a usar cinco colores, sin países divididos.
example-torus-six = Seis en un toro
example-torus-six-prompt = Los bordes están unidos. Obliga a usar seis colores, sin países divididos.
example-torus-seven = Siete en un toro
example-torus-seven-prompt = Los bordes están unidos. Obliga a usar siete colores, sin países divididos.

## The atlas

atlas-title = Atlas
atlas-countries = { $count } países y territorios
atlas-regions = { $count } regiones
atlas-includes = Incluye { $place }
atlas-credit = Mapas de Natural Earth, de dominio público. Sobre las fronteras en disputa
atlas-disputed = Natural Earth traza las fronteras según quién controla el territorio, no según quién lo reclama por derecho; Crimea, por ejemplo, aparece con Rusia. gridproof no toma partido.
atlas-no-map = El atlas no tiene ningún mapa llamado «{ $name }».
atlas-not-loaded = No se ha podido cargar el mapa del atlas. Comprueba tu conexión y vuelve a intentarlo.
atlas-needs-site = El atlas no forma parte de esta copia de gridproof en un solo archivo. Úsalo en el sitio de gridproof, o abre un archivo GeoJSON tuyo.

## Activities, as a teacher sees them

class-title = Actividades
class-lead = Reúne tareas para una clase, repártelas en un enlace o un archivo y mira quién resolvió qué. No hace falta cuenta ni servidor.
class-new = Nueva actividad
class-open-about = Abre, suelta o pega una actividad ya repartida, o una copia de seguridad.
class-mine = Mis actividades
class-all = Todas las actividades
class-ready = Listas para 45 minutos
class-use = Usar
class-untitled = Actividad sin título
class-tasks-count =
    { $count ->
        [one] { $count } tarea
       *[other] { $count } tareas
    }
class-erase-warning = Las actividades eliminadas y sus resultados se perderán para siempre.
class-copied = Otra pestaña también cambió esta actividad. Tu versión es ahora «{ $name }».
class-not-stored = El almacenamiento de este navegador está lleno o bloqueado, y tus actividades no se guardan. Para conservar una, repártela como archivo.
class-not-an-activity = Esto no es una actividad. Abre su archivo HTML o su paquete SCORM, o pega su enlace o su código HTML.
class-hand-in-elsewhere = Esto es una entrega. Añádela en los Resultados de su actividad.
class-damaged = Esta actividad está dañada.
class-needs-file = Una tarea toma su tablero de «{ $name }». Pon el tablero dentro de su elemento.
class-too-many = Una actividad puede tener { $count } tareas como máximo.
class-board-too-large = El tablero de una tarea puede ocupar { $megabytes } MB como máximo en texto.
class-name = Título
class-language = Idioma de la clase
class-two-titles = { $first } · { $second }
class-task = Tarea { $number }
class-add-task = Añadir una tarea
class-add = Añadir
class-added = Se añadió la tarea { $number }.
class-moved = Ahora es la tarea { $number }.
class-removed = Se quitó la tarea { $number }.
class-earlier = Tareas quitadas y versiones anteriores ({ $count })
class-earlier-warning = Las tareas quitadas y las versiones anteriores se perderán para siempre.
class-from-current = Tablero actual
class-no-boards = Aún no hay ninguno. Dibuja o abre primero un tablero.
class-puzzle = Problema
class-kind = El estudiante
class-kind-solve = resuelve el tablero
class-kind-goal = cumple un objetivo
class-kind-explore = explora el tablero
class-hints = Pistas
class-edit-goal = Cambiar el objetivo…
class-goal-removed = Se quitó el objetivo.
class-edit-board = Editar el tablero
class-has-hand-ins = Ya hay entregas. Solo cuentan para el tablero y el objetivo con los que se hicieron.
class-up = Subir
class-down = Bajar
class-hopeless = Ningún tablero de este tamaño puede cumplir este objetivo.
class-unsolvable = Nadie puede hacer esta tarea. { $reason }
class-done-already = Esta tarea ya está hecha antes de empezar.
class-preview-about = Esto es lo que recibe un estudiante. Nada de lo que hagas aquí se guarda.
class-give-out = Repartir…
class-give-out-title = Repartir esta actividad
class-no-link = Esta actividad es demasiado grande para un enlace. Repártela como archivo.
class-page = Descargar como un archivo HTML
class-scorm = Descargar como paquete SCORM
class-no-exam = Esto sirve para practicar, no es un examen: el programa que resuelve está en la página del estudiante.
class-print = Imprimir
class-paper = Papel
class-letter = Carta
class-with-key = Con las soluciones
class-key = Soluciones
class-key-goal = Pueden servir muchos tableros. Para comprobar uno, dibújalo en la actividad.
class-key-explore = No hay nada que corregir.
class-results = Resultados
class-results-about = Suelta aquí los archivos de tus estudiantes, o pega sus códigos. Cada trabajo se corrige de nuevo, y nada sale de este navegador.
class-pick-hand-ins = Elegir archivos…
class-paste = Pegar códigos
class-xlsx = Descargar para Excel
class-csv = Descargar como CSV
class-learner = Nombre
class-time = Entregado
class-former-names = Nombres anteriores
class-task-hints = Pistas en la tarea { $number }
class-done = Hecho
class-open = Sin hacer
class-revealed = Solución mostrada
class-missing = Falta el trabajo
class-unseen = Sin ver
class-absent = No está en su versión
class-done-by = Hecho, de { $count }
class-cell =
    { $outcome }{ $hints ->
        [0] {""}
        [one] , con { $hints } pista
       *[other] , con { $hints } pistas
    }
class-taken =
    { $count ->
        [0] No se añadió ninguna entrega.
        [one] Se añadió { $count } entrega.
       *[other] Se añadieron { $count } entregas.
    }
class-pasted = El texto pegado
class-code = Código { $number }
class-kept-hand-in = Una entrega anterior
class-other-activity = { $name } hizo esto para «{ $activity }», que tiene otras tareas. Si ese era el título de esta actividad, vuelve a ponérselo para añadir la entrega.
class-repeated = Esta entrega de { $name } ya está en la tabla.
class-again = { $name } ha entregado más de una vez. Cuenta la última, y una tarea hecha sigue hecha.
class-remove-hand-in = Quitar esta entrega
class-hand-in-removed =
    { $count ->
        [one] Se quitó la entrega de { $name }.
       *[other] Se quitaron las { $count } entregas de { $name }.
    }
class-removed-hand-ins = Entregas quitadas ({ $count })
class-removed-warning = Las entregas quitadas se perderán para siempre.
class-work-about = Nada de lo que hagas aquí cambia la entrega.
class-hand-ins-not-stored = El almacenamiento de este navegador está lleno o bloqueado. Conserva los archivos, o descarga la tabla.
class-hand-ins-not-read = No se pueden leer las entregas guardadas en este navegador, así que faltan en la tabla.

## Ready activities

ready-colors = ¿Cuántos colores necesita un mapa?
ready-colors-about = De mapas pequeños a América del Sur, y cuándo cuatro no bastan.
ready-ring =
    Pinta primero el anillo.
    ¿Cuántos colores necesita, y qué queda para el país del centro?
ready-why = Mira los países marcados. Explica a quien tienes al lado por qué no bastan menos colores.
ready-logic = Colorear sin adivinar
ready-logic-about = Problemas con una sola solución, de fáciles a difíciles.
ready-easy = Busca un país cuyos vecinos ya tengan tres colores.
ready-medium = Anota qué colores le quedan a cada país. Busca dos vecinos con los mismos dos.
ready-hard = Supón que un país tiene uno de sus dos colores, y sigue lo que eso obliga.
ready-rooks = Torres en paz y en guerra
ready-rooks-about = Grupos de torres, y contar filas y columnas vacías.
ready-lines = Cuenta las filas y las columnas vacías antes de colocar una torre.

## Testing a program. These stay out of gridproof.js.

tester-passed = Todas las respuestas fueron correctas, en { $boards } tableros. Aún podría fallar en otros.
tester-right = En este tablero tu programa acierta.
tester-wrong-number = En este tablero tu programa respondió { $number }, y la respuesta es { $answer }.
tester-no-number = En este tablero la respuesta de tu programa no es un único entero desde 0. La respuesta es { $answer }.
tester-no-grid = En este mapa la respuesta de tu programa no son { $rows } filas de { $digits } dígitos.
tester-wrong-coloring = En este mapa la coloración de tu programa es incorrecta. { $fault }
tester-bad-color = { $name } tiene el color { $color }, y los colores van de 0 a 3.
tester-too-many-colors = Usa { $used } colores, y basta con { $fewest }.
tester-crashed = En este tablero tu programa terminó con un error ({ $cause }).
tester-timeout = En este tablero tu programa no terminó a tiempo.
tester-silent = En este tablero tu programa no dio respuesta.
tester-flooded = En este tablero la salida de tu programa fue mucho más larga que cualquier respuesta.
tester-share-line =
    Las torres de { $first } y { $second } comparten { $line ->
        [row] fila
       *[column] columna
    }, así que deben compartir color.
tester-repeats = Una torre que se repite en la lista sigue siendo una sola.
tester-slip-larger = En todos los tableros probados, tu programa dio el mayor entre las filas vacías y las columnas vacías. Basta con el menor.
tester-slip-last-three = En todos los tableros probados, tu programa dio solo las tres últimas cifras. Si es a propósito, usa la opción para ello (--last-three).
tester-slip-whole = En todos los tableros probados, tu programa dio el número completo, y solo se pedían las tres últimas cifras.
tester-slip-from-one = En todos los mapas probados, tu programa contó los colores desde 1. Cuéntalos desde 0.
tester-random = Tu programa es aleatorio: al repetirlo en este tablero, hizo otra cosa. Puede que también falle en uno más pequeño.
tester-unfinished = La reducción se detuvo en su límite de { $runs } ejecuciones, donde agotar el tiempo cuenta como { $timeout }. Puede que también falle un tablero más pequeño.
tester-trying = Tablero { $done } de { $most }
tester-shrinking = Hay un fallo. Reduciendo su tablero…
tester-no-puzzle = «{ $name }» no es un rompecabezas. Elige friendly, raging o map.
tester-no-function = El programa que se prueba debe ser una función.
tester-foreign-option = Las tres últimas cifras son una opción solo de las torres furiosas, y el mínimo de colores solo del mapa.
tester-bad-size = El tamaño debe ser como 8 u 8x6, con lados de 1 a { $longest }.
tester-bad-boards = El número de tableros debe ser un entero de 1 a { $most }.
tester-bad-timeout = El tiempo límite debe ser un número de segundos mayor que 0, y como mucho una hora.
tester-too-large = Este tablero mide { $size }, y el tamaño de la prueba permite como mucho { $largest }.
tester-other-size = Este mapa mide { $size }, y el tamaño de la prueba es { $wanted }. Ajusta el tamaño.
tester-rook-count = Un programa recibe de 1 a { $most } torres.
tester-map-rules = Un programa recibe un mapa sin mar, en el que cada país es una letra de la A a la Z y está en una sola pieza.

## The page Test my program

program-title = Prueba mi programa
program-lead = Escribe un programa y obtén el tablero más pequeño en el que falla.
program-friendly = solve recibe un array de filas como "R.R" y devuelve el número de colores.
program-raging = solve recibe un array de torres con x e y desde 1, que pueden repetirse, y devuelve el número de torres adicionales. No recibe el tamaño, así que cámbialo también en tu código.
program-map = solve recibe un array de filas de mayúsculas y devuelve filas con los dígitos 0 a 3. Vale cualquier coloración correcta.
program-editor = Tu programa, en JavaScript
program-keys = { $run } ejecuta. Esc y luego Tab sale del editor. Tu código se queda en este navegador.
program-run = Ejecutar
program-stop = Detener
program-stopped = Detenido.
program-invitation = El programa inicial funciona, pero es incorrecto. Pulsa Ejecutar para ver dónde.
program-size = Tamaño
program-last-three = Solo las tres últimas cifras
program-fewest = El mínimo de colores
program-reset = Volver al programa inicial
program-was-reset = Tu código se conserva como una versión anterior.
program-version = Versión
program-downloaded = { $report } Para recuperarlo, abre el archivo en la página principal.
program-dated = { $date } (caracteres: { $length })
program-deleted = Esa versión se ha eliminado.
program-copied = Otra pestaña también ha cambiado este programa, así que se conservan ambas versiones.
program-not-stored = Este navegador no está guardando tu código: su almacenamiento está lleno o bloqueado. Antes de salir, usa Descargar todos.
program-at-line = línea { $line }: { $error }
program-not-started = Tu programa no puede arrancar ({ $cause }).
program-unnamed = Tu código necesita una función llamada solve.
program-yours = Tu programa
program-right = Una respuesta correcta
program-log = Lo que registró
program-input = Su entrada. Cambia el tablero o este texto, y tu programa responde de nuevo.
program-other-languages = En otro lenguaje
program-command = Con el comando gridproof instalado, esto prueba cualquier programa que lea la entrada estándar:
program-paste = Pega el tablero en el que falló para ver por qué la respuesta correcta lo es

## The page Experiments

experiment-title = Experimentos
experiment-lead = Haz una pregunta a miles de tableros al azar.
experiment-question = Pregunta
experiment-groups = ¿Cuántos grupos forman n torres al azar?
experiment-extra = ¿Cuántas torres más tras n al azar?
experiment-colors = ¿Cuántos colores necesita un mapa al azar de n países?
experiment-greedy = ¿Con qué frecuencia desperdicia un color el voraz?
experiment-side = Casillas por lado
experiment-boards = Tableros por cada n
experiment-rooks = Torres
experiment-countries = Países
experiment-groups-axis = Grupos
experiment-extra-axis = Torres adicionales
experiment-colors-axis = Mínimo de colores
experiment-greedy-axis = Colores de más del voraz
experiment-progress = Tableros resueltos: { $done } de { $all }.
experiment-dots = Cuanto mayor es un punto, más tableros dieron esa respuesta. La línea es la media. Haz clic en un punto para abrir uno.
experiment-bars = Cada barra muestra la proporción de cada respuesta; ? marca las no demostradas. Haz clic en una parte para abrir un mapa así.
experiment-expected = La línea discontinua es el número esperado de filas vacías: { $rows } con n = { $count }, donde la respuesta media es { $mean }. La respuesta es el menor de los números de filas y de columnas vacías, así que queda algo por debajo.
experiment-point =
    { $things }: { $count }. { $answers }: { $answer }. Tableros: { $boards } de { $all }.
experiment-table = Los números
experiment-mean = Media
experiment-lowest = Mínimo
experiment-highest = Máximo
experiment-unproven = Sin demostrar
experiment-link = Enlace que repite esta ejecución
experiment-save-picture = Guardar la imagen
experiment-save-table = Guardar la tabla
experiment-saved-board = Este tablero es demasiado grande para un enlace, así que se guardó como archivo. Ábrelo en el taller.
experiment-failed = La ejecución se detuvo porque el navegador no pudo iniciar o mantener sus procesos.
boards-with-programs = Programas en el archivo: { $count }.
boards-programs-restored = Programas recuperados en Prueba mi programa: { $count }.

## What the browser of boards says about them

example-challenges = Aquí el tablero lo haces tú, y el programa hace de juez. Cada lista va de fácil a difícil.
example-smaller = La imagen muestra un tablero pequeño del mismo tipo.
example-united-states-about = Los 48 estados contiguos, con su nombre. Pulsa ¿Por qué? para encontrar un estado que descarta los tres colores, y acércate a las Cuatro Esquinas, que no son frontera.
atlas-world-about = Muchos de estos países tienen varias partes, así que el teorema de los cuatro colores no promete nada. Aun así, bastan cuatro.
atlas-europe-about = Pulsa ¿Por qué? para ver cuatro países que se tocan todos entre sí. Luego busca otros cuatro, empezando por el pequeño Luxemburgo.
atlas-south-america-about = Son tan pocos países que puedes colorearlos a mano. Brasil limita con todos los del continente, salvo Chile y Ecuador.
example-april-fools-about = En abril de 1975, Martin Gardner contó a sus lectores que el mapa de William McGregor necesita cinco colores. Era una broma. ¿Puedes colorearlo con cuatro?
example-voronoi-about = Un millón de casillas, que tu navegador genera y colorea al abrirlo. Acércate donde quieras y busca dos vecinos del mismo color.
example-island-about = Aquí no hay cuatro países que se toquen todos entre sí y, aun así, tres colores no bastan. ¿Ves por qué?
example-errera-about = Alfred Errera publicó este patrón de fronteras en 1921. Puede enredar las cadenas de la demostración fallida que dio Kempe del teorema de los cuatro colores.
example-kittell-about = La trampa de Irving Kittell para la misma demostración, de 1935. El voraz malgasta un color, la vuelta atrás se pierde y dos intercambios lo consiguen.
example-spirals-about = Las fronteras largas no son más difíciles que las cortas. Solo cuenta quién toca a quién, y dos de estos cuatro brazos nunca se encuentran.
example-seven-neighbors-about = Los bordes opuestos están unidos, y cada uno de los siete países toca a todos los demás.
example-split-needs-five-about = Diez casillas bastan para escapar del teorema de los cuatro colores, si los países pueden tener varias piezas.
example-rooks-10000-about = Un tablero de un millón de casillas de ancho, que necesita 990.036 torres adicionales. Acércate hasta verlas una a una.
example-open-fields-about = Torres furiosas en un tablero de ajedrez. Quita cualquier torre adicional en ¿Por qué? y una casilla quedará segura.
example-cross-about = Torres amigas en una figura que parece de una sola pieza. Las torres no ven en diagonal, así que se descompone en cuadrados concéntricos.
example-chain-about = Cada una de estas torres amigas ve solo a unas pocas, pero una cadena de miradas las ata a todas a un mismo color.
example-credits = Los mapas de McGregor, Errera y Kittell se han redibujado para la cuadrícula, con los mismos vecinos.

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
file-picture = Esto es una imagen, y un tablero de torres se lee de un texto. La imagen de un mapa va en el problema del mapa.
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
expected-closing-quote = unas comillas de cierre
expected-given-color = un color dado de 0 a 3
expected-given-country = un país de este mapa
expected-given-once = un solo color dado para cada país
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
notice-borders = Esto parece una lista de fronteras, pero se leyó como un mapa de dos celdas de ancho, con otros vecinos. Abre el propio mapa en su lugar.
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
flaw-given-changed = no se respeta un color dado
flaw-wrong-count = un recuento es incorrecto
flaw-proof-countries = la demostración nombra dos veces un país, o uno que no está en el mapa
flaw-proof-unsound = la demostración no es válida
flaw-wrong-status = el estado no se deduce de la coloración y la demostración
