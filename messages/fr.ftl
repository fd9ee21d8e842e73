### French. It is model-written, and no native speaker has reviewed it.

## Building blocks

verbatim = { $text }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
size = { $width }×{ $height }
headline = { $number } { $unit } { $rest }
cursor = Colonne { $column }, ligne { $row } : { $content }
hint-nothing-left = Il n’y a plus rien à améliorer.

## Nouns that follow a count

noun-rooks =
    { $count ->
        [one] tour
        [many] de tours
       *[other] tours
    }
noun-colors =
    { $count ->
        [one] couleur
        [many] de couleurs
       *[other] couleurs
    }
noun-extra-rooks =
    { $count ->
        [one] tour ajoutée
        [many] de tours ajoutées
       *[other] tours ajoutées
    }
noun-empty-rows =
    { $count ->
        [one] ligne vide
        [many] de lignes vides
       *[other] lignes vides
    }
noun-empty-columns =
    { $count ->
        [one] colonne vide
        [many] de colonnes vides
       *[other] colonnes vides
    }
noun-safe-squares =
    { $count ->
        [one] case sûre
        [many] de cases sûres
       *[other] cases sûres
    }
noun-countries =
    { $count ->
        [one] pays
        [many] de pays
       *[other] pays
    }
noun-borders =
    { $count ->
        [one] frontière
        [many] de frontières
       *[other] frontières
    }
noun-mutual-neighbors =
    { $count ->
        [one] voisin mutuel
        [many] de voisins mutuels
       *[other] voisins mutuels
    }
noun-split-countries =
    { $count ->
        [one] pays morcelé
        [many] de pays morcelés
       *[other] pays morcelés
    }

## Facts beside the answer

fact-rooks = Tours
fact-repeats = Doublons
fact-last-digits = Trois derniers chiffres
fact-empty-rows = Lignes vides
fact-empty-columns = Colonnes vides
safe-squares = Cases sûres
fact-countries = Pays
fact-borders = Frontières

## A challenge's goal. With $capital, a condition stands alone as opposed to inside a sentence.

goal-none =
    { $capital ->
        [yes] Pas de
       *[no] pas de
    } { $noun }
goal-exactly =
    { $capital ->
        [yes] Exactement
       *[no] exactement
    } { $count } { $noun }
goal-most =
    { $capital ->
        [yes] Au plus
       *[no] au plus
    } { $count } { $noun }
goal-least =
    { $capital ->
        [yes] Au moins
       *[no] au moins
    } { $count } { $noun }
goal-now =
    { $known ->
        [yes] actuellement { $least }
       *[no] actuellement de { $least } à { $most }
    }
goal-sentence = Objectif : { $conditions }.

## Commands that are refused

refusal-damaged = Le plateau enregistré ou son état est endommagé.
refusal-out-of-range = Cette valeur est hors limites.
refusal-size = « { $text } » ne convient pas : { $cause }.
refusal-read-only = Ce plateau est en lecture seule.
refusal-size-fixed = La taille du plateau fait partie du défi.
refusal-impossible = C’est impossible : { $cause }.
refusal-off-board = { $square } n’est pas sur ce plateau de { $size }. Les positions se comptent à partir de 1.
refusal-puzzle = Aucun problème ne s’appelle « { $name } ». Les problèmes sont { $names }.
refusal-algorithm = Aucun algorithme ne s’appelle « { $name } ». Ce problème propose { $names }.
refusal-goal = L’objectif « { $goal } » est illisible. Écrivez des conditions comme { $example }>=3, avec =, <= ou >=, portant sur { $names }.

## A board of rooks

rooks-noun = Plateau
rooks-advice = Cliquez ou glissez : poser, retirer des tours.
rooks-next = Tour suivante
rooks-introduction =
    Plateau de { $columns ->
        [one] { $columns } colonne
        [many] { $columns } de colonnes
       *[other] { $columns } colonnes
    } et { $rows ->
        [one] { $rows } ligne
        [many] { $rows } de lignes
       *[other] { $rows } lignes
    }.
rooks-size-assumed = La liste n’indique pas de taille : le plateau mesure donc { $side } de côté.
rooks-fit = Ajuster aux tours ({ $size })
rooks-square =
    { $content }. Elle voit { $row ->
        [one] { $row } tour
        [many] { $row } de tours
       *[other] { $row } tours
    } sur sa ligne et { $column } sur sa colonne.
square-rook = tour
square-plain-rook = tour, sans couleur
square-colored-rook = tour, couleur { $color }
square-extra-rook = tour ajoutée
square-safe = vide, sûre
square-attacked = vide, attaquée
square-empty = vide
legend-rook = Tour
legend-extra-rook = Tour ajoutée
legend-extra-rooks = Tours ajoutées
legend-safe = Sûre sans tours ajoutées
legend-empty-line =
    { $line ->
        [row] Ligne vide
       *[column] Colonne vide
    }
legend-one-line-empty = Ligne ou colonne vide, pas les deux

## A map

map-noun = Carte
map-advice = Glissez depuis la mer pour créer un pays, ou depuis un pays pour l’agrandir.
map-introduction =
    Carte de { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    } et { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
map-needs-country = Saisissez un nom dans le champ Pays, ou appuyez sur Nouveau pays.
map-bad-label = « { $label } » ne peut pas désigner un pays. Essayez une lettre ou un nom.
map-nothing-cut = Rien n’a été coupé. Une coupe doit traverser un pays d’un bord à l’autre.
tool-draw = Tracer
tool-knife = Couper
tool-paint = Peindre
tool-brush = Pinceau
tool-bucket = Remplir
tool-rectangle = Rectangle
tool-pick = Pipette
tool-erase = Gomme
tool-knife-advice = Traversez tout un pays.
tool-brush-advice = Glissez pour peindre ce pays.
tool-bucket-advice = Cliquez sur la zone à remplir.
tool-rectangle-advice = Glissez d’un coin à l’autre.
tool-pick-advice = Choisissez le pays à peindre.
tool-erase-advice = Glissez pour créer de la mer.
cell-sea = mer.
cell-land =
    { $country }. { $count ->
        [0] Aucun voisin.
        [one] Voisin : { $neighbors }.
       *[other] Voisins : { $neighbors }.
    }
cell-country =
    { $state ->
        [colored] { $name }, couleur { $color }
        [plain] { $name }, sans couleur
        [aside] { $name }, de côté
       *[other] { $name }
    }
cell-neighbor =
    { $state ->
        [colored] { $name } de couleur { $color }
        [plain] { $name } sans couleur
        [aside] { $name } (de côté)
       *[other] { $name }
    }
pointed-country = { $square } { $name }
pointed-sea = { $square } mer
legend-aside = Mis de côté
legend-proof = Voisins dans la preuve

## Outlines

outlines-introduction =
    Carte de { $countries ->
        [many] { $countries } de pays
       *[other] { $countries } pays
    }.
outlines-selected =
    { $count ->
        [0] Sélectionnez des pays sur la carte pour les renommer, les fusionner ou les exclure.
       *[other] Sélection : { $countries }.
    }
outlines-neighbors =
    { $count ->
        [0] Sélection : { $name }, sans voisin. Sélectionnez un second pays pour ajouter ou retirer une frontière.
       *[other] Sélection : { $name }, qui touche { $neighbors }. Sélectionnez un second pays pour ajouter ou retirer une frontière.
    }
outlines-distance =
    { $meters ->
        [yes] { $distance } m
       *[no] { $distance }
    }
outlines-bad-name =
    { $taken ->
        [yes] Un autre pays s’appelle « { $name } ». Pour n’en faire qu’un, sélectionnez les deux et fusionnez-les.
       *[no] Un pays doit avoir un nom.
    }
action-rename = Renommer
action-add-border = Ajouter une frontière
action-remove-border = Retirer leur frontière
outlines-locked-apart = { $first } et { $second } ont des couleurs imposées différentes, or un pays n’en a qu’une. Libérez l’un des deux avec Imposer des couleurs, puis fusionnez-les.
action-join = Fusionner
action-leave-out = Exclure
action-keep = Exclure les autres
action-deselect = Désélectionner
action-inexact = Voir la frontière inexacte suivante
action-gap = Franchir les écarts jusqu’à { $distance }
action-layer = Couche
action-names = Noms d’après
action-field = Nom
advice-outlines = Choisissez un pays ou glissez.
pointed-open-sea = Mer
legend-tiny-country = Pays trop petit pour être dessiné
legend-added-border = Voisins par une frontière ajoutée
map-save-table = Enregistrer en tableau
map-save-geojson = Enregistrer en GeoJSON
map-save-neighbors = Enregistrer les voisins
find-button = Chercher un pays…
find-short = Chercher…
find-title = Chercher un pays
refusal-not-found = Rien ne s’appelle « { $name } » sur ce plateau.
outlines-no-polygons =
    Ce fichier { $count ->
        [0] ne contient aucune entité
        [one] contient une entité, mais aucun polygone
       *[other] contient { $count } entités, mais aucun polygone
    }. Un pays doit avoir une surface, or les points et les lignes n’en ont pas.
outlines-no-layer = Aucune couche ne s’appelle « { $name } ». Ce fichier contient { $names }.
outlines-no-property =
    Aucune entité n’a de propriété nommée « { $name } ». { $count ->
        [0] Elles n’en ont aucune qui puisse servir de nom.
       *[other] Elles ont { $names }.
    }
outlines-needed = Seule une carte lue en GeoJSON ou en TopoJSON peut être enregistrée en GeoJSON.
outlines-too-new = Cette carte a été enregistrée par une version plus récente de gridproof.
outlines-too-many-features =
    Une carte peut avoir au plus { $most ->
        [many] { $most } d’entités
       *[other] { $most } entités
    }.
outlines-too-many-points =
    Les contours d’une carte peuvent avoir au plus { $most ->
        [many] { $most } de sommets
       *[other] { $most } sommets
    }. Simplifiez-les d’abord, par exemple avec mapshaper.
outlines-too-deep = Les collections de géométries peuvent s’imbriquer sur { $most } niveaux au plus.
outlines-stacked = Plus de { $most } contours sont superposés. Ne gardez qu’un exemplaire de chaque entité.
outlines-too-many-overlaps = Plus de { $most } paires de ces contours se chevauchent ou se frôlent. Gardez moins d’entités, ou une seule couche.
outlines-bad-gap = L’écart doit être un nombre à partir de 0, sans unité.
outlines-unknown-neighbor = Le membre « gridproof » du fichier cite une frontière de « { $name } », mais aucun pays ne porte ce nom. Corrigez-y le nom, ou supprimez la frontière.
file-other-map = Ceci est un shapefile, un fichier KML ou un GeoPackage. Convertissez-le d’abord en GeoJSON : avec mapshaper.org, avec Exporter dans QGIS, ou avec la commande : ogr2ogr map.geojson FICHIER
file-esri-json = Ceci est du JSON Esri. Exportez-le ou demandez-le plutôt en GeoJSON.
expected-json = du JSON valide au caractère { $column }
expected-rest-of-json = la suite du JSON ; le fichier est peut-être tronqué
expected-feature = du GeoJSON ou du TopoJSON, avec un "type"
expected-features = une collection avec une liste d’entités
expected-layers = les "objects" d’une topologie
expected-geometry = une géométrie, comme un Polygon ou un MultiPolygon
expected-positions = des anneaux de positions, chacune étant un couple de nombres comme [2.35, 48.85]
expected-arcs = des listes de numéros d’arc inférieurs à { $count }
notice-no-area =
    { $count ->
        [one] Une entité a été ignorée : elle est vide, ou c’est un point ou une ligne.
       *[other] { $count } entités ont été ignorées : elles sont vides, ou ce sont des points ou des lignes.
    }
notice-slivers =
    { $count ->
        [one] Les contours de { $first } et de { $second } ne coïncident pas exactement. Ils se longent, et sont donc voisins.
       *[other] { $count } paires de contours se longent sans coïncider exactement, comme { $first } et { $second }. Ce sont des voisins.
    }
notice-streets = Une rue ou une rivière sépare beaucoup de ces contours, qui ne sont donc pas voisins. Avec un écart admis de { $distance }, ils le seraient.
notice-overlap =
    { $count ->
        [one] { $first } et { $second } se chevauchent, et sont donc voisins.
       *[other] { $count } paires de pays se chevauchent, comme { $first } et { $second }. Ce sont des voisins.
    }
notice-incomplete = Cette carte est incomplète : le serveur ArcGIS n’a envoyé qu’une partie de ses entités (exceededTransferLimit).
notice-property-renamed = Dans le fichier enregistré, la propriété « { $old } » s’appelle « { $new } », car gridproof y écrit la sienne.

## Counting

noun-solutions =
    { $count ->
        [one] réponse optimale
        [many] de réponses optimales
       *[other] réponses optimales
    }
count-fact = Réponses optimales
count-button = Compter les réponses optimales
count-waiting = calcul…
count-missing =
    { $error ->
        [unproven] nombre inconnu
       *[outOfReach] hors de portée
    }
count-digits = un nombre de { $digits } chiffres
count-place = Réponse { $place }
count-previous = Réponse précédente
count-next = Réponse suivante
count-box = Couleurs dans la boîte
count-colorings = Coloriages
count-now-over = actuellement plus de { $count }
count-out-of-reach = Le dénombrement est hors de portée : un résultat exact demanderait trop d’étapes ou trop de mémoire.
count-unproven = Le minimum de couleurs n’est pas démontré : on ne peut donc pas compter les coloriages optimaux. Indiquez avec combien de couleurs compter.
bad-effort = L’effort doit être un entier compris entre 1 et 4 294 967 295.
count-bad-colors = Le nombre de couleurs doit être un entier compris entre 0 et 4 294 967 295.

## Friendly rooks

friendly-title = Tours amies
friendly-question = Combien de couleurs ces tours peuvent-elles avoir, avec une seule couleur par ligne et par colonne ?
friendly-task = Coloriez toutes les tours avec le plus de couleurs possible. Celles qui se voient ont la même couleur.
friendly-algorithm = Fusion de groupes
friendly-answer =
    { $rooks ->
        [0] sur un plateau vide. Posez une tour pour commencer.
        [one] seulement, pour une seule tour.
        [many] au plus pour ces { $rooks } de tours : une par groupe relié.
       *[other] au plus pour ces { $rooks } tours : une par groupe relié.
    }
friendly-in-row = sur la ligne { $row }
friendly-in-column = sur la colonne { $column }
friendly-too-large-to-try = Ce plateau est trop grand pour être colorié à la main : la limite est de { $rooks } tours.
friendly-mistake = Les tours en { $first } et { $second } s’attaquent { $line }.
friendly-unfinished =
    Encore { $rooks ->
        [one] { $rooks } tour
       *[other] { $rooks } tours
    } à colorier.
friendly-valid =
    Valide : aucune tour n’est attaquée. Mais vous pouvez utiliser plus { $colors ->
        [one] d’une couleur
       *[other] de { $colors } couleurs
    }.
friendly-best =
    On ne peut pas faire mieux : { $colors ->
        [one] { $colors } couleur
       *[other] { $colors } couleurs
    }, et aucune tour n’est attaquée.
friendly-hint-tied = Impossible de terminer ainsi : une chaîne de tours relie { $first } et { $second }, qui doivent donc avoir la même couleur.
friendly-hint-free = Impossible d’atteindre ainsi le maximum de couleurs : rien ne relie { $first } et { $second }, donnez-leur donc des couleurs différentes.
friendly-hint-sees = { $square } voit { $seen } et doit donc aussi avoir la couleur { $color }.
friendly-hint-new = Rien ne relie { $square } à une tour coloriée : elle peut donc prendre une nouvelle couleur, la { $color }.
friendly-too-large-to-step = Ce plateau est trop grand pour le pas à pas : la limite est de { $rooks } tours.
friendly-pseudocode =
    mettre chaque tour dans son propre groupe
    pour chaque paire de tours qui se voient :
      si leurs groupes diffèrent, les fusionner
      sinon, ne rien faire
    donner à chaque groupe sa propre couleur
friendly-step-start =
    Au départ, chaque tour est seule : { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    }.
friendly-step-merge =
    { $first } et { $second } se voient { $line }, donc le groupe { $goes } rejoint le groupe { $stays }. Il reste { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    }.
friendly-step-same = { $first } et { $second } se voient { $line }, mais sont déjà toutes deux dans le groupe { $group }.
friendly-step-end =
    Il ne reste aucune paire. Chaque groupe reçoit sa propre couleur : { $colors ->
        [one] { $colors } couleur
       *[other] { $colors } couleurs
    }.
friendly-why-empty = Il n’y a aucune tour, donc rien à colorier.
friendly-why-alone = Une tour seule a une couleur, et rien à attaquer.
friendly-why-choose =
    { $drawn ->
        [yes] Choisissez
       *[no] Il y a trop de traits à dessiner. Choisissez
    } deux tours pour voir ce qui les relie.
friendly-why-choose-second = Choisissez maintenant une deuxième tour à comparer avec { $first }.
-friendly-rule = Les tours qui se voient sur une ligne ou une colonne doivent avoir la même couleur.
friendly-why-one-group =
    { -friendly-rule } Ces liens réunissent les { $rooks ->
        [many] { $rooks } de tours
       *[other] { $rooks } tours
    } en un seul groupe : une deuxième couleur déclencherait donc une bataille.
friendly-why-all-apart =
    { -friendly-rule } Aucune de ces { $rooks ->
        [many] { $rooks } de tours
       *[other] { $rooks } tours
    } n’en voit une autre : chacune a donc sa propre couleur.
friendly-why-groups =
    { -friendly-rule } Ces liens réunissent les { $rooks ->
        [many] { $rooks } de tours
       *[other] { $rooks } tours
    } en { $groups } groupes, et un groupe ne peut avoir qu’une couleur. Aucun lien ne joint deux groupes : chacun reçoit donc la sienne.
friendly-why-no-chain = Aucune chaîne ne mène de { $first } à { $second }. L’une est dans le groupe { $one }, l’autre dans le groupe { $other }, et ces groupes n’ont ni ligne ni colonne en commun. Les deux tours peuvent donc être de couleurs différentes.
friendly-why-chain =
    { $links ->
        [one] Les tours en { $first } et { $second } se voient : elles doivent donc avoir la même couleur.
       *[other] Une chaîne de { $links } maillons mène de { $first } à { $second }. Chaque tour y voit la suivante et doit avoir sa couleur. Les deux extrémités ont donc forcément la même couleur.
    }

## Raging rooks

raging-title = Tours furieuses
raging-question = Combien de tours ajouter pour attaquer toutes les cases, si chacune attaque sa ligne et sa colonne ?
raging-task = Ajoutez le moins de tours possible, jusqu’à ce qu’aucune case ne soit sûre.
raging-algorithm = Compter les rangées
raging-answer =
    { $rooks ->
        [0] car toutes les cases sont déjà attaquées.
        [one] suffit pour attaquer toutes les cases.
       *[other] au minimum pour attaquer toutes les cases : une par { $line ->
            [row] ligne
           *[column] colonne
        } vide.
    }
raging-foretold = Tours à ajouter : { $rooks }.
raging-download = Enregistrer les tours ajoutées
raging-unfinished =
    { $squares ->
        [one] Seule la case { $square } est encore sûre.
        [many] { $squares } de cases sont encore sûres, par exemple { $square }.
       *[other] { $squares } cases sont encore sûres, par exemple { $square }.
    }
raging-placed =
    Vous avez ajouté { $rooks ->
        [one] { $rooks } tour
       *[other] { $rooks } tours
    }.
raging-valid =
    Valide : aucune case n’est sûre. Mais vous pouvez y arriver en ajoutant moins { $rooks ->
        [one] d’une tour
       *[other] de { $rooks } tours
    }.
raging-best =
    On ne peut pas faire mieux : { $rooks ->
        [one] { $rooks } tour ajoutée
       *[other] { $rooks } tours ajoutées
    }, et aucune case n’est sûre.
raging-wasted =
    { $count ->
        [one] Celle en { $squares } est inutile.
       *[other] Celles en { $squares } sont inutiles.
    }
raging-hint-wasted = Impossible de terminer ainsi avec le minimum de tours : celle en { $square } ne rapproche pas du but. Retirez-la.
raging-hint-place = La colonne { $column } et la ligne { $row } étaient vides : une tour en { $square } occupe donc deux rangées à la fois.
raging-too-large-to-step = Ce plateau est trop grand pour le pas à pas : la limite est de { $rooks } tours et de { $side } cases de côté.
raging-pseudocode =
    au départ, toutes les rangées sont vides
    marquer la ligne et la colonne de chaque tour
    compter les lignes vides
    compter les colonnes vides
    tant qu’une ligne et une colonne sont vides :
      poser une tour au premier croisement
    renvoyer le plus petit des deux nombres
raging-step-start = Aucune rangée n’est encore marquée : toutes les cases comptent donc comme sûres.
raging-step-mark = La tour en { $square } marque la colonne { $column } et la ligne { $row }.
raging-step-rows =
    { $count ->
        [0] Il ne reste aucune ligne vide.
        [one] Il reste { $count } ligne vide : { $lines }.
       *[other] Il reste { $count } lignes vides : { $lines }.
    }
raging-step-columns =
    { $count ->
        [0] Il ne reste aucune colonne vide.
        [one] Il reste { $count } colonne vide : { $lines }.
       *[other] Il reste { $count } colonnes vides : { $lines }.
    }
raging-step-place = La colonne { $column } et la ligne { $row } sont vides. Une tour en { $square } occupe les deux.
raging-step-end =
    Chaque { $line ->
        [row] ligne
       *[column] colonne
    } contient une tour, donc aucune case n’est sûre. Il a fallu ajouter { $rooks ->
        [one] { $rooks } tour
       *[other] { $rooks } tours
    }.
raging-why-covered =
    { $line ->
        [row] Chaque ligne contient une tour, et chaque case est sur une ligne.
       *[column] Chaque colonne contient une tour, et chaque case est sur une colonne.
    } Aucune case n’est donc sûre.
raging-why-fewer =
    Ce plateau a { $rows ->
        [one] { $rows } ligne vide
        [many] { $rows } de lignes vides
       *[other] { $rows } lignes vides
    } et { $columns ->
        [one] { $columns } colonne vide
        [many] { $columns } de colonnes vides
       *[other] { $columns } colonnes vides
    }. { $fewer ->
        [0] Sans autre tour
        [one] Une tour en occupe au plus une de chaque sorte. Avec seulement { $fewer } tour ajoutée
        [many] Une tour en occupe au plus une de chaque sorte. Avec seulement { $fewer } de tours ajoutées
       *[other] Une tour en occupe au plus une de chaque sorte. Avec seulement { $fewer } tours ajoutées
    }, il reste une ligne et une colonne vides, qui se croisent sur une case sûre.
raging-why-choose = Choisissez une tour ajoutée pour la retirer.
raging-why-without =
    Sans cette tour, la colonne { $column } et la ligne { $row } sont de nouveau vides, et la case { $square } est { $others ->
        [0] sûre
        [one] sûre, ainsi qu’une autre
       *[other] sûre, ainsi que { $others } autres
    }. Il en va de même pour chaque tour ajoutée : toutes sont indispensables.
raging-why-choose-another = Choisissez une autre tour ajoutée, ou n’importe quelle autre case pour remettre celle-ci.

## Map coloring

map-title = Coloriage de cartes
map-question = Combien de couleurs suffisent à cette carte, si deux pays voisins doivent être différents ?
map-task = Coloriez tous les pays avec le moins de couleurs possible. Deux voisins n’ont jamais la même.
task-within = Utilisez jusqu’à { $colors } couleurs. Deux voisins n’ont jamais la même.
map-answer-empty = en pleine mer. Tracez un pays pour commencer.
map-answer-alone = suffit pour un seul pays.
map-answer-apart = suffit : aucun de ces { $countries } pays n’en touche un autre.
map-answer-fewest =
    au minimum pour ces { $countries ->
        [many] { $countries } de pays
       *[other] { $countries } pays
    }.
map-answer-enough =
    suffisent pour ces { $countries ->
        [many] { $countries } de pays
       *[other] { $countries } pays
    }. On ne sait pas si l’on peut en utiliser moins.
map-answer-impossible =
    { $proven ->
        [yes] sont nécessaires
       *[no] dans le meilleur coloriage trouvé
    }. C’est impossible avec quatre, car des pays { $split ->
        [yes] sont morcelés
       *[no] se superposent
    }.
map-answer-undecided = dans le meilleur coloriage trouvé. On ne sait pas si quatre suffiraient.
map-answer-past-seven =
    { $proven ->
        [yes] sont nécessaires
       *[no] sont le minimum trouvé
    }. Sur un tore, sept ne suffisent que si aucun pays n’est morcelé.
map-split =
    { $count ->
        [one] Pays morcelé : { $countries }. Ses morceaux ont tous la même couleur.
       *[other] Pays morcelés : { $countries }. Les morceaux de chacun ont tous la même couleur.
    }
map-split-on-torus = Morcelés, même par-delà les bords : { $countries }. Les morceaux d’un pays ont la même couleur.
map-split-notice = { $warning } L’option pieces fait de chaque morceau un pays.
map-separate = Faire de chaque morceau un pays
map-too-large-to-try = Cette carte est trop grande pour être coloriée à la main : la limite est de { $countries } pays.
map-mistake = { $first } et { $second } ont une frontière commune et la même couleur, la { $color }.
map-unfinished = Encore { $countries } pays à colorier.
map-best =
    On ne peut pas faire mieux : { $colors ->
        [one] { $colors } couleur
       *[other] { $colors } couleurs
    }, et deux voisins n’ont jamais la même.
map-valid =
    Valide : deux voisins n’ont jamais la même couleur. { $beaten ->
        [yes] Mais vous pouvez y arriver avec moins de { $colors } couleurs.
       *[no] On ne sait pas si moins de { $colors } couleurs suffiraient.
    }
map-within = Résolu : tous les voisins diffèrent, avec { $colors } couleurs au plus.
map-hint-clash = Impossible de terminer ainsi : { $clash } Modifiez l’un des deux pays.
map-hint-unknown = Une recherche rapide ne permet pas de savoir si l’on peut terminer ainsi.
map-hint-take-back =
    Impossible de terminer { $more ->
        [yes] ainsi avec le minimum de couleurs
       *[no] ainsi
    }. { $alone ->
        [yes] Retirez la couleur
       *[no] Il faudra peut-être retirer plusieurs couleurs. Commencez par celle
    } de ce pays : { $country }.
map-hint-color =
    { $forced ->
        [yes] { $country } doit avoir la couleur { $color }, car ses voisins ont toutes les autres.
       *[no] { $country } reçoit la couleur { $color }. On peut encore colorier le reste à partir de là.
    }
map-too-large-to-step = Cette carte est trop grande pour le pas à pas : la limite est de { $countries } pays.
map-greedy = Glouton
map-backtracking = Retour sur trace
map-kempe = Échanges de Kempe
map-greedy-pseudocode =
    pour chaque pays, par ordre alphabétique :
      lui donner la plus petite couleur libre
      si les { $enough } sont prises, en ajouter une
    compter les couleurs
map-backtracking-pseudocode =
    prendre le pays suivant dans l’alphabet :
      essayer la prochaine couleur libre
      s’il n’y en a pas, c’est une impasse :
        reculer et annuler le dernier choix
    compter les couleurs
map-kempe-pseudocode =
    écarter le pays qui a le moins de voisins
    les reprendre, du dernier au premier :
      donner une couleur qu’aucun voisin n’a
      si les voisins ont les quatre :
        échanger deux couleurs sur une chaîne
        à défaut, prendre celle d’un voisin
    compter les couleurs
map-heawood-pseudocode =
    écarter le pays qui a le moins de voisins
    les reprendre, du dernier au premier :
      donner une couleur qu’aucun voisin n’a
      si les 7 sont prises, en ajouter une
    compter les couleurs
map-step-start = { $count } pays à colorier.
map-step-start-in-order =
    { $count } pays à colorier, par ordre { $lettered ->
        [yes] alphabétique, d’abord les noms d’une lettre, puis ceux de deux
       *[no] alphabétique
    } : { $countries }.
map-step-tally = à cette étape.
map-step-aside =
    { $country } { $neighbors ->
        [0] n’a plus de voisin
        [one] a encore { $neighbors } voisin
       *[other] a encore { $neighbors } voisins
    }{ $fewest ->
        [yes] , et aucun pays en jeu n’en a moins.
       *[no] .
    } On met ce pays de côté.
map-step-colors =
    { $count ->
        [one] la couleur
       *[other] les couleurs
    } { $colors }
map-step-color =
    { $country } { $sees ->
        [yes] voit { $seen }
       *[no] n’a aucun voisin colorié
    }{ $retries ->
        [yes] , et a déjà essayé { $tried }.
       *[no] .
    } Ce pays prend la couleur { $color }.
map-step-stuck = { $country } est dans une impasse : il ne lui reste aucune des { $enough } couleurs.
map-step-uncolor = { $country } renonce à la couleur { $color }.
map-step-swap =
    On échange les couleurs { $first } et { $second } sur { $countries }. Aucun autre pays de ces couleurs ne touche { $count ->
        [one] ce pays
       *[other] ces pays
    } : il n’y a donc pas de conflit.
map-step-double =
    { $first ->
        [yes] Un seul échange ne suffit pas : Kempe en ferait deux à la fois. Le premier
       *[no] Le second
    } retire la couleur { $freed } à { $twin }, en l’échangeant avec la { $other } sur { $countries }. Seul, il est sans risque.
map-step-tangled = Mais les deux chaînes se touchent. Après les deux échanges, les voisins { $countries } ont la même couleur. C’est la faille de la preuve de Kempe.
swap-switch = Échanger des chaînes de Kempe
swap-advice = Choisissez un pays, et une seconde couleur au-dessus du plateau.
swap-button = Échanger
swap-same = { $name } a déjà la couleur { $color }. Choisissez-en une autre.
swap-given = Impossible d’échanger cette chaîne : la couleur de { $name } est imposée.
swap-chain = La chaîne des couleurs { $first } et { $second } : { $countries }.
swap-done = Échange effectué. { $chain }
swap-no-answer = Rien n’a été échangé, car le résultat ne serait pas un coloriage optimal.
map-step-too-long = Après { $steps } étapes, ce n’est toujours pas fini : la lecture s’arrête donc ici.
map-step-failed = L’algorithme n’a plus rien à essayer et n’a trouvé aucun coloriage à { $enough } couleurs.
map-step-done =
    Terminé, avec { $colors ->
        [one] { $colors } couleur
       *[other] { $colors } couleurs
    }.
map-step-done-poorly = Terminé, avec { $colors } couleurs. Mais on peut colorier cette carte avec { $fewest }.
map-why-empty = Il n’y a aucun pays, donc rien à colorier.
map-why-apart = Aucun pays n’en touche un autre : une couleur suffit donc.
map-why-border = { $countries } ont une frontière commune : une couleur ne suffit donc pas.
map-why-triangle = { $countries } se touchent deux à deux : il leur faut donc 3 couleurs.
map-why-ring = { $countries } forment un anneau de { $count } pays. Deux couleurs devraient y alterner, et sur un anneau impair, le dernier pays aurait la couleur du premier. Il en faut donc 3.
map-why-mutual = { $countries } se touchent deux à deux, donc leurs couleurs sont toutes différentes. Il en faut { $count }.
map-why-wheel = { $ring } forment un anneau de { $count } pays, et un anneau impair demande 3 couleurs. { $hub } touche tous ces pays : il lui en faut donc une quatrième.
map-why-search = Considérons seulement ces { $count } pays : { $countries }. En essayant tous les coloriages à { $fewer } couleurs, on trouve toujours deux voisins de même couleur. Il en faut donc { $needs }.
map-why-found =
    { $proven ->
        [yes] Le coloriage affiché en utilise { $colors } : on ne peut donc pas faire mieux.
       *[no] Le coloriage affiché en utilise { $colors }. La recherche a épuisé ses étapes avant de savoir si { $needed } suffiraient.
    }
map-why-so-far = Le coloriage affiché en utilise { $colors }. On ne sait pas encore si { $needed } suffiraient.
map-why-pieces =
    Ici, { $countries } { $count ->
        [one] est
       *[other] sont
    } en plusieurs morceaux, dont le contour est marqué.
map-why-theorem = { $found } Le théorème des quatre couleurs reste vrai : il ne concerne que les pays d’un seul tenant.

## Given colors, and new puzzles

legend-given = Couleur imposée
given-task = Coloriez le reste avec les couleurs 1 à 4, sans que deux voisins aient la même. Un cadenas signale une couleur imposée.
given-answer = pour ces { $countries } pays, en respectant les couleurs imposées.
given-answer-failed =
    sont utilisées ici, mais { $proven ->
        [yes] aucun coloriage à quatre ne respecte les couleurs imposées
       *[no] on ne sait pas si quatre permettent de respecter les couleurs imposées
    }.
given-outlook =
    { $left ->
        [none] Aucun coloriage à quatre couleurs ne respecte celles qui sont imposées.
        [one] Un seul coloriage respecte les couleurs imposées.
        [many] Plusieurs coloriages respectent les couleurs imposées.
       *[unknown] La recherche ne permet pas de dire combien de coloriages respectent les couleurs imposées.
    }
given-inexact-border =
    { $clash ->
        [yes] { $first } et { $second } ont la même couleur imposée, mais sont voisins, même si leurs contours ne coïncident pas exactement. Cette frontière a pu manquer à une carte enregistrée par un ancien gridproof. Changez une couleur imposée, ou retirez la frontière dans Modifier.
       *[no] Les couleurs imposées ne permettent aucun coloriage depuis que les contours inexacts sont voisins, comme { $first } et { $second }. Cette frontière a pu manquer à une carte enregistrée par un ancien gridproof. Changez une couleur imposée, ou retirez la frontière dans Modifier.
    }
given-solved = Résolu ! Deux voisins n’ont jamais la même couleur, et les couleurs imposées sont respectées.
given-why-four = Quand des couleurs sont imposées, on joue avec quatre couleurs.
given-why-clash = { $countries } ont une frontière commune et la même couleur imposée.
given-why-search = En essayant toutes les façons de compléter avec quatre couleurs, on trouve toujours deux voisins de même couleur.
given-no-steps =
    { $kempe ->
        [yes] Les échanges de Kempe modifieraient les couleurs imposées. Choisissez un autre algorithme.
       *[no] Aucun coloriage ne respecte les couleurs imposées : il n’y a donc pas d’étapes à montrer.
    }
given-switch = Imposer des couleurs
given-advice = Choisissez une couleur, puis un pays, pour l’imposer. Recommencez pour le libérer.
given-clear = Tout libérer
given-done = Terminé
clues-need-four = Aucun coloriage de cette carte à quatre couleurs n’a été trouvé : on ne peut pas en faire une énigme.
clues-none =
    Aucune énigme { $level ->
        [easy] facile
        [medium] de niveau moyen
       *[hard] difficile
    } n’a été trouvée sur cette carte. Il faut davantage de pays qui se touchent.
fresh-new = Nouvelle énigme
fresh-next = Énigme suivante
fresh-make = En faire une énigme
fresh-level = Niveau
fresh-easy = Facile
fresh-medium = Moyen
fresh-hard = Difficile
fresh-seed-button = Énigme d’après une graine…
fresh-seed-about = La même graine, le même niveau et la même taille donnent toujours la même énigme.
try-pencil = Crayon
try-hint-more = Appuyez de nouveau sur Indice pour en savoir plus.
fresh-size = Taille
advanced = Avancé
lesson-look = Observez ce pays : { $country }. Quelles sont les couleurs de ses voisins ?
lesson-look-at-several = Observez ces pays : { $countries }. Quelles couleurs reste-t-il à chacun ?
lesson-one-left = { $country } a des voisins de couleurs { $seen }. Il ne reste que la couleur { $color }.
lesson-pair = { $first } et { $second } se touchent, et il ne leur reste que les couleurs { $pair }. À eux deux, ces pays les prennent toutes les deux : { $country }, qui touche l’un et l’autre, ne peut donc en avoir aucune.
lesson-forced = { $country } a la couleur { $color }
lesson-chain = Supposons ceci : { $first } n’a pas la couleur { $color }. Alors, de proche en proche, { $forced }. Donc { $first } ou { $last } a la couleur { $color }, et { $country }, qui touche les deux, ne peut pas l’avoir.
lesson-move = Donc { $country } a la couleur { $color }.

## Checking an answer

review-button = Vérifier ma réponse
review-about = Collez votre réponse ou ouvrez son fichier : un nombre, ou tout ce que votre programme a calculé. Le plateau ne change pas.
review-field = Votre réponse
review-file = Choisir un fichier…
review-submit = Vérifier
review-empty = Cette réponse est vide, il n’y a donc rien à vérifier. Vos marques sur le plateau restent telles quelles.
review-waiting = Le plateau n’est pas encore résolu. Réessayez dans un instant.
review-pasted = « { $text } » : est-ce votre réponse ou un autre plateau ?
review-pasted-check = Vérifier comme réponse
review-pasted-open = Ouvrir comme plateau
review-number-right = { $number } est la bonne réponse.
review-last-three = Ce ne sont que les trois derniers chiffres de la réponse. Donnez le nombre entier.
review-number-unproven = { $number } est le meilleur résultat trouvé, mais il n’est pas démontré que c’est la réponse.
review-number-wrong =
    { $number } n’est pas { $proven ->
        [yes] la bonne réponse
       *[no] le meilleur résultat trouvé
    }.
review-off-board = { $square } n’est pas sur ce plateau de { $size }.
review-other-size = La grille de la réponse n’a pas la taille du plateau, { $size }.
review-occupied = Il y a déjà une tour en { $square }.
review-no-rook = Il n’y a pas de tour en { $square }.
review-no-country = Aucun pays de cette carte ne s’appelle « { $name } ».
review-colored-sea = La case { $square } est en mer et ne peut pas avoir de couleur.
review-two-colors = { $name } a deux couleurs différentes.
review-for-one = La première est en { $name }.
review-clash = { $first } et { $second } ont une frontière commune et la même couleur.
review-blank =
    { $countries } { $count ->
        [one] n’a
       *[other] n’ont
    } pas de couleur.
review-fifth-color = { $name } a une cinquième couleur, or une carte à couleurs imposées se joue avec quatre.
review-fifth-needless = { $name } a une cinquième couleur, or quatre suffisent pour cette carte.
review-color-needless = { $name } a une couleur de trop : { $enough } suffisent pour cette carte.
review-given-changed =
    { $first } et { $second } ont { $same ->
        [yes] la même couleur imposée, mais des couleurs différentes
       *[no] des couleurs imposées différentes, mais la même couleur
    } dans cette réponse.
answer-bad-json = Ce JSON n’est pas un résultat de la forme que produit gridproof.
answer-unreadable = Ceci ne peut pas être lu comme une réponse pour ce plateau. Donnez un nombre, une grille entière ou un tableau.
expected-colored-rook = une colonne, une ligne et une couleur, comme "3 5 rouge"
expected-colored-country = un pays et sa couleur, comme "Ohio, rouge"

## The element: modes and their controls

mode = Mode
mode-edit = Modifier
mode-answer = Réponse
mode-why = Pourquoi ?
mode-steps = Étapes
mode-try = Essayer
tools = Outil
country = Pays
country-new = Nouveau pays
country-named = Pays { $name }
countries = Pays
steps-algorithm = Algorithme
steps-pseudocode = Pseudo-code
steps-back = Reculer
steps-play = Lecture
steps-pause = Pause
steps-forward = Avancer
steps-slider = Étape
steps-tally = { $step } sur { $last }
try-hint = Indice
try-start-over = Recommencer
try-reveal = Dévoiler
try-reveal-warning = Une fois la solution affichée, cet exercice ne comptera plus comme terminé.
try-unreveal = Revenir à mon essai
color = Couleur
color-numbered = Couleur { $color }
colors = Couleurs

## The element: around the board and the answer

canvas-label = { $introduction } Les flèches déplacent le curseur ; le point d’interrogation affiche les touches.
advice-distant = Cliquez pour zoomer, glissez pour déplacer.
advice-distant-colors = Choisissez un pays à colorier. Un petit est d’abord agrandi.
pointed-outcome = Après un clic : { $number } { $unit }
invite-rook = Posez une tour ici
invite-country = Glissez ici pour tracer un pays
finger-pans = Doigt : déplacer
finger-draws = Doigt : tracer
view = Vue
view-zoom-in = Agrandir
view-zoom-out = Réduire
view-whole = Tout voir
graph-button = Graphe
graph-of-map = Un sommet est un pays, une arête une frontière. Faites glisser un sommet.
graph-of-rooks = Lignes à gauche, colonnes à droite. Une tour est une arête : choisissez sa ligne, puis sa colonne.
graph-too-large-map = Ce graphe est trop grand pour être dessiné. La limite est de { $countries } pays et { $borders } frontières.
graph-too-large-rooks = Ce graphe est trop grand pour être dessiné. La limite est de { $side } cases de côté et { $rooks } tours.
graph-line =
    { $line ->
        [row] Ligne
       *[column] Colonne
    } { $number }
graph-line-empty =
    { $line ->
        [row] Ligne
       *[column] Colonne
    } { $number }, sans tour.
graph-line-joined =
    { $line ->
        [row] Ligne { $number }, reliée aux colonnes { $others }.
       *[column] Colonne { $number }, reliée aux lignes { $others }.
    }
wrap-switch = Recoller les bords : un tore
wrap-only-grids = Seule une carte sur grille peut avoir ses bords recollés.
notice-almost-wrap = La ligne { $line } n’est qu’un commentaire : la carte reste plane. Pour joindre ses bords, écrivez « # wrap » sur une ligne à part.
wrap-doughnut = La carte sur une bouée
wrap-turn = Faire tourner la bouée
view-go-to = Aller à…
legend = Légende
loading = Chargement du plateau…
loading-named = Chargement : { $name }…
working = Modification du plateau…
solving = Résolution…
not-solved = Pas encore résolu.
search-longer = Chercher plus longtemps
search-open = La recherche a épuisé ses étapes.
search-stopped = La recherche a été interrompue.
solve = Résoudre
challenge = Défi
challenge-met = Défi réussi !
challenge-met-spoken = Défi réussi.
condition-met = Condition remplie :
condition-unmet = Condition non remplie :
skipped-question = Tout fait-il partie du plateau ?
skipped-keep = Garder toutes les lignes et colonnes
paste-doubtful = « { $text } » ne ressemble pas à un plateau : le vôtre reste donc inchangé.
paste-anyway = Ouvrir quand même

## The element: buttons and dialogs

undo = Défaire
undo-waits = Vous voici de retour au plateau précédent, tel que vous l’aviez laissé. Défaire s’arrête ici.
undo-further = Revenir sur sa dernière modification
redo = Refaire
lost-rooks =
    { $count ->
        [one] La nouvelle taille a retranché une tour.
       *[other] La nouvelle taille a retranché { $count } tours.
    } Défaire rétablit le plateau entier.
lost-countries = La nouvelle taille a retranché du territoire de { $countries }. Défaire rétablit la carte entière.
lost-layer = Vos modifications appartiennent à la couche « { $layer } » et ne figurent pas dans celle-ci. Défaire les rétablit.
lost-givens = Ce casse-tête a ses propres couleurs imposées. Annuler rétablit les précédentes.
lost-marks =
    { $count ->
        [one] Cela a retiré une de vos marques dans Essayer. Défaire la rétablit.
       *[other] Cela a retiré { $count } de vos marques dans Essayer. Défaire les rétablit.
    }
clear = Vider
random = Au hasard
open-file = Ouvrir…
more = Plus
more-board = Plateau
cancel = Annuler
close = Fermer
dismiss = Ignorer
save-text = Enregistrer en texte
patterns = Motifs
match-case = Respecter la casse
resize-button = Redimensionner…
resize-title = Redimensionner le plateau
resize-columns = Colonnes
resize-rows = Lignes
resize-submit = Redimensionner
random-button = Au hasard, par nombre ou graine…
random-title = Plateau aléatoire
random-about = La même graine et la même taille donnent toujours le même plateau.
random-seed = Graine
random-submit = Créer
random-bad-seed = Une graine est un nombre entier, comme 42.
random-count =
    { $map ->
        [yes] Pays (facultatif)
       *[no] Tours (facultatif)
    }
random-bad-count = Sur ce plateau, il faut un nombre entier de 1 à { $most }.
go-to-button = Aller à une case…
go-to-title = Aller à une case
go-to-field = Colonne et ligne
go-to-submit = Aller
go-to-bad-square = Saisissez la colonne, puis la ligne, par exemple 3 7.
as-text-show = Afficher en texte…
as-text-edit = Modifier en texte…
as-text-title = Le plateau sous forme de texte
as-text-too-long = Ce plateau est trop long pour être affiché ici.
as-text-submit = Appliquer
export-button = Exporter ou imprimer…
export-title = Exporter ou imprimer
export-solved = Avec la solution
export-about = Sans elle, l’image est une fiche d’exercice. Elle montre la partie visible du plateau.
export-print = Imprimer
export-print-forbidden = Cette page ne permet pas d’imprimer. Exportez plutôt une image.
export-unsolved = La solution n’est pas encore prête. Attendez-la, ou exportez sans elle.
export-explained = Avec les repères de « Pourquoi ? »
export-labels = Sur les pays
export-names = Noms
export-numbers = Numéros et légende
export-no-labels = Rien
export-preview = Aperçu de l’image
palette-button = Couleurs…
palette-default = Standard
palette-pastel = Pastel
palette-bold = Vives
palette-earth = Terre
palette-gray = Gris
palette-own = Vos propres couleurs
palette-bad-color = « { $text } » n’est pas une couleur hexadécimale. Écrivez des couleurs comme #e67e38, séparées par des virgules.
palette-repeats = La couleur { $text } figure deux fois : des voisins se ressembleraient.

## Pictures

picture-no-countries = Aucun pays n’a été trouvé dans cette image. Un pays est une zone entourée de traits, ou de couleur unie.
picture-no-map = Cette image ne ressemble pas à une carte. Un pays est une zone entourée de traits, ou de couleur unie.
picture-too-many-areas = Cette image a plus de { $areas } zones, ce qui est la limite. Recadrez-la, ou prenez-en une moins détaillée.
picture-too-large = Cette image fait { $width } × { $height } pixels, et la limite est de { $megapixels } mégapixels. Enregistrez une copie plus petite.
picture-wrong-length = Une image doit avoir au moins un pixel, et quatre octets par pixel : rouge, vert, bleu et alpha.
picture-broken = Cette image est endommagée, ou ce navigateur ne lit pas son format. Réenregistrez-la en PNG ou en JPEG.
picture-broken-because = Cette image est endommagée ou tronquée : { $cause }
picture-other-format = Cette image n’est ni un PNG ni un JPEG. Enregistrez-la dans l’un de ces formats, ou ouvrez-la dans l’atelier.
picture-not-decoded = Ceci est un fichier image. Décodez-le et transmettez ses pixels, par exemple un ImageData avec width, height et data.
picture-finding = Recherche des pays…
picture-title = De l’image à la carte
picture-about = Cliquez sur une zone de mer pour en faire un pays, ou inversement.
picture-about-marks = Si un petit pays a été pris pour du texte, cliquez dessus.
picture-keys = Les pays de l’image. Les flèches passent d’une zone à l’autre, et Espace change une zone en mer ou en pays.
picture-count = { $count } pays
picture-legend-country = Pays
picture-legend-sea = Mer
picture-legend-mark = Texte
picture-area-country = Zone { $number } sur { $count }, à { $across } % du bord gauche et { $down } % du haut : un pays.
picture-area-sea = Zone { $number } sur { $count }, à { $across } % du bord gauche et { $down } % du haut : mer.
picture-area-mark = Zone { $number } sur { $count }, à { $across } % du bord gauche et { $down } % du haut : texte.
picture-threshold = Seuil
picture-threshold-about = Baissez-le s’il manque un trait. Augmentez-le si des taches sont prises pour des traits.
picture-accept = Utiliser cette carte

## The element: each key, and what it does

fullscreen = Plein écran
fullscreen-exit = Quitter le plein écran
keys-button = Touches…
copy = Copier
copy-done = Copié.
copy-selected = Le texte est sélectionné. Copiez-le avec { $command } + C.
keys-title = Touches
key-arrows = Flèches
key-arrows-does = Déplacer le curseur
key-page = Page préc., Page suiv.
key-page-does = Se déplacer de dix lignes
key-ends = Début, Fin
key-ends-does = Aller aux extrémités de la ligne
key-jump = ] et [
key-jump-does = Passer à la tour ou au pays qui suit, ou qui précède
key-go-to = /
key-go-to-does = Aller à une case
key-click = Entrée ou Espace
key-click-does = Cliquer sous le curseur ; pour un rectangle ou une coupe, une fois à chaque bout
key-drag = Maj + flèches
key-drag-does = Faire glisser, pour tracer ou couper
key-escape = Échap
key-escape-does = Annuler le glissement en cours
key-letter = Une lettre
key-letter-does = Peindre ce pays au Pinceau
key-digit = Un chiffre
key-digit-does = Choisir cette couleur, dans Essayer
key-help = H et P
key-help-does = Demander un indice ; prendre ou poser le crayon
key-step = , et .
key-step-does = Reculer et avancer, dans Étapes
key-zoom = + et -
key-zoom-does = Agrandir et réduire ; aussi avec { $command } + molette
key-whole = *
key-whole-does = Afficher tout le plateau
key-pan = Espace + glisser
key-pan-does = Déplacer la vue
key-undo =
    { $system ->
        [apple] ⌘ + Z, Maj + ⌘ + Z
       *[other] Ctrl + Z, Ctrl + Y
    }
key-undo-does = Défaire et refaire
key-paste = { $command } + V
key-paste-does = Coller un plateau
key-list = ?
key-list-does = Afficher ces touches

## The element: what can go wrong

problem-in = { $name } : { $problem }
problem-with-advice = { $problem } { $advice }
fault = Une erreur s’est produite dans gridproof. Votre plateau est resté tel quel.
too-old = Ce navigateur est trop ancien pour gridproof, qui demande au moins Chrome 111, Safari 16.4 ou Firefox 119.
no-webassembly = Ce plateau a besoin de WebAssembly, que ce navigateur ou cette page a désactivé.
no-puzzle = Ce plateau a besoin d’un attribut puzzle : { $others } ou { $last }.
unknown-mode = Aucun mode ne s’appelle « { $name } ». Utilisez edit, why, steps ou try.
size-attribute = L’attribut size
not-a-board = Un plateau doit être une chaîne de caractères ou un Uint8Array.
file-too-large = Un fichier ne peut pas dépasser { $megabytes } Mo.
file-unreadable = Lecture impossible. Est-ce un dossier, ou le fichier a-t-il été déplacé ?
fetch-status = Le serveur a répondu par l’erreur { $status }.
fetch-from-disk = Une page ouverte depuis le disque ne peut pas lire d’autres fichiers. Placez le plateau dans l’élément.
fetch-failed = Téléchargement impossible. Le réseau est coupé, ou bien cette page ou ce serveur l’interdit.
-inner-text-advice = Placez plutôt le plateau dans l’attribut value, par exemple value='["AAB", "C.B"]', ou copiez le code depuis Partager.
inner-text-joined = Ce plateau tient sur une seule ligne de texte, et on ne peut pas distinguer ses lignes. Pandoc, Vue et JSX fusionnent les lignes. { -inner-text-advice }
inner-text-changed = Cette page a peut-être modifié le texte du plateau. { -inner-text-advice }
inner-text-formatted = Cette page a pris une partie du plateau pour de la mise en forme. { -inner-text-advice }

## An activity, as a learner sees it

activity-tasks = Exercices
activity-task =
    Exercice { $number }{ $done ->
        [yes] , terminé
        [missing] , travail manquant
       *[no] {""}
    }
activity-at = Exercice { $number } sur { $total }
activity-done = Terminés : { $done } sur { $total }
activity-missing-count = Manquants : { $count }
activity-back = Précédent
activity-next = Suivant
activity-leave = Élève suivant
activity-who = Qui travaille ?
activity-start = Commencer
activity-owner = Travail de { $name }
activity-name-taken = Cet appareil contient déjà un travail de { $name }. Si c’est le vôtre, reprenez-le ci-dessous. Sinon, complétez votre nom.
activity-earlier = Ou reprenez votre propre travail sur cet appareil :
activity-unnamed = Pas encore de nom
activity-continue = Reprendre
activity-bring = Reprendre à partir d’un fichier ou d’un code rendu
activity-bring-file = Choisir votre fichier…
activity-bring-code = Ou collez votre code
activity-bring-open = Ouvrir le code
activity-other-activity = Cette copie est celle de « { $activity } », qui a d’autres exercices.
activity-other-attempt = Cette copie vient d’une autre tentative ou d’un autre élève.
activity-revealed = La solution a été affichée : cet exercice ne comptera pas comme terminé.
activity-stays-done = Cet exercice reste terminé. Le plateau qui l’a résolu est gardé pour votre copie.
activity-show-solution = Afficher ce plateau
activity-missing = Votre travail sur cet exercice manque ici : la plateforme n’a pas pu le garder. Le score obtenu reste acquis. Utilisez le navigateur où vous l’avez fait, ouvrez votre copie ci-dessous ou refaites l’exercice.
activity-not-stored = Cette page ne peut pas garder votre travail : il sera perdu si vous la rechargez. Rendez-le avant de partir.
activity-partly-sent = La plateforme a votre score, mais pas assez de place pour tous vos plateaux. Pour continuer ailleurs, rendez votre travail et gardez le fichier.
activity-not-sent = Votre dernier travail et votre score ne sont pas parvenus à la plateforme. Laissez cette page ouverte : elle réessaie.
activity-course-closed = La plateforme n’accepte aucun score de cette page. Rouvrez l’activité depuis votre cours, dans ce navigateur.
activity-course-unknown = La plateforme de cours n’a pas indiqué qui vous êtes : rien de ce que vous faites ici ne comptera dans votre score. Rouvrez l’activité depuis votre cours.
activity-no-credit = La plateforme a ouvert ceci en simple consultation. Rien de ce que vous faites ici n’est gardé ni ne change votre score.
hand-in = Rendre
hand-in-name = Votre nom
hand-in-needs-name = Saisissez d’abord votre nom.
hand-in-whose = Ceci est le travail de { $owner }. Le nom { $name } désigne-t-il la même personne ?
hand-in-name-taken = C’est le travail de { $owner }. Cet ordinateur a déjà un autre travail de { $name } : ce nom est donc pris.
hand-in-former-names = avant : { $names }
hand-in-same-person = Oui, corriger mon nom
hand-in-other-person = Non, commencer mon propre travail
hand-in-make = Obtenir mon code
hand-in-about = Rien n’a encore été envoyé. Donnez le fichier ou le code à votre professeur : chacun contient votre travail.
hand-in-reported = La plateforme a reçu votre score. Si votre professeur demande vos plateaux, envoyez le fichier ou le code.
hand-in-code = Code
hand-in-copy = Copier le code
hand-in-download = Télécharger le fichier
hand-in-none = Aucune copie ne s’y trouve.
hand-in-damaged = Cette copie est endommagée. Il en manque peut-être une partie.
hand-in-too-new = Cette copie demande une version plus récente de gridproof.
hand-in-too-large = Ce travail dépasse { $megabytes } Mo, la limite pour une copie.

## The site's pages. Ids with the prefixes from here to the command line stay out of gridproof.js.

# The language's name for itself, in the language menu.
page-language-name = Français
page-not-loaded = Une partie de gridproof n’a pas pu être chargée. Vérifiez votre connexion et réessayez.
page-language = Langue
page-site = Site
page-puzzles = Problèmes
page-playground = Atelier
# The lessons are in English only, which any other language should say here.
page-lessons = Leçons (EN)
page-for-activities = Cela appartient à une activité. Collez-le sur la page Activités.
page-examples = Exemples
page-boards = Plateaux
page-menu = Leçons et plus
page-export = Exporter…
page-challenges = Défis
page-last-unreadable = Votre dernier plateau est illisible : voici un exemple à la place.
page-answer-for = Voici la réponse pour « { $title } ».
page-open-in = Ouvrir ce plateau dans « { $title } »
# The links must keep their order.
page-downloads = Téléchargez <a>l’atelier en un seul fichier hors ligne</a>, <a>le script d’intégration</a> ou <a>10 000 tours générées</a> à essayer avec Ouvrir. Le code tiers qu’utilise gridproof a <a>ses propres licences</a>.
page-credits = « Tours amies » est le problème FriendlyRooks de TopCoder. « Tours furieuses » est un problème de Brilliant. Le coloriage de cartes, sous cette forme, est une épreuve de Perl golf de 2002.

## Links

link-heading = Un plateau gridproof
link-board-name = Plateau partagé
link-missing = Cette adresse ne contient aucun plateau. Copiez le code de l’iframe depuis Partager.
link-damaged = Ce lien est endommagé ; il a peut-être été tronqué.
link-too-new = Ce lien demande une version plus récente de gridproof.
link-too-large = Une fois décompressé, le plateau de ce lien dépasse la limite de 8 Mo.
link-no-example = Aucun exemple ne s’appelle « { $name } ».
link-refused = { $reason } Votre plateau reste inchangé.

## Share

share-button = Partager…
share-title = Partager ce plateau
share-field =
    { $field ->
        [element] Pour une page web ou une diapositive
        [iframe] Pour une plateforme de cours (iframe)
       *[link] Lien
    }
share-copy-field =
    { $field ->
        [element] Copier l’élément
        [iframe] Copier l’iframe
       *[link] Copier le lien
    }
share-as-puzzle = Comme énigme à résoudre
share-as-it-is = Tel qu’à l’écran
share-readonly = Plateau en lecture seule
share-plain = Moins de commandes
share-code = Intégrer dans une page ou un cours
share-page = Télécharger ce plateau en une page HTML
share-with-task = Le télécharger avec sa consigne
share-preview = Aperçu
share-long-link = Ce lien est long, et certaines messageries risquent de le tronquer.
share-too-large = Ce plateau est trop grand pour un lien. Envoyez-le plutôt sous forme de fichier.
share-only-here = Cette copie de gridproof est sur votre ordinateur : le lien et les codes ne fonctionnent donc qu’ici. La page HTML fonctionne partout.
share-needs-site = Les codes ont besoin du reste du site gridproof à côté de ce fichier.
share-not-in-link = Sans le reste du site, ces options ne s’appliquent pas au lien.
share-link-is-bare = Avec ces options, le lien n’affiche que le plateau.
share-needs-editing = On relève un défi en modifiant le plateau : il ne peut donc pas être en lecture seule.

## The editor of a challenge

editor-button = En faire un défi…
editor-title = En faire un défi
editor-about = Les élèves partent du plateau affiché et le modifient jusqu’à remplir toutes les conditions. Le programme sert d’arbitre. Partagez le défi comme tout autre plateau.
editor-prompt = Consigne
editor-relation = Comparaison
editor-exactly = Exactement
editor-least = Au moins
editor-most = Au plus
editor-number = Nombre
editor-measure = Ce que l’on compte
editor-remove = Retirer
editor-add = Ajouter une condition
editor-end = Mettre fin au défi
editor-submit = Lancer le défi

## My boards

boards-title = Mes plateaux
boards-search = Chercher un plateau, un pays ou une région
boards-found = Résultats : { $count }. Entrée ouvre { $name }.
boards-not-found = Aucun résultat pour « { $query } ». Pour colorier votre propre carte, fermez cette fenêtre, appuyez sur Ouvrir… et choisissez un fichier GeoJSON ou une image.
boards-none = Rien pour l’instant. Un plateau apparaît ici dès que vous y dessinez ou que vous l’ouvrez depuis un fichier.
boards-not-stored = Ce navigateur ne conserve pas votre travail : son stockage est plein ou bloqué. Avant de partir, utilisez Tout télécharger dans Mes plateaux.
boards-failed = Cela n’a pas fonctionné : le stockage de ce navigateur est plein ou bloqué.
boards-copied = Ce plateau a aussi été modifié dans un autre onglet : votre version est conservée sous le nom « { $name } ».
boards-came-back = Le plateau « { $name } » avait été supprimé. Vous l’avez modifié, il est donc de retour dans Mes plateaux.
boards-kept-whole = Ceci est un nouveau plateau. « { $name } » reste entier dans Mes plateaux.
boards-unnamed = Plateau, { $size }
boards-summary = { $title } : { $answer }
boards-answer = { $number } { $unit }
boards-trying = essai en cours
boards-unreadable = Ce plateau est illisible.
boards-picture = Image de « { $name } »
boards-shown = à l’écran
boards-open = Ouvrir
boards-rename = Renommer
boards-name = Nom
boards-duplicate = Dupliquer
boards-copy-name = { $name } (copie)
boards-made = Plateau « { $name } » créé.
boards-delete = Supprimer
boards-deleted = Plateau « { $name } » supprimé.
boards-deleted-shown = Il reste à l’écran tant que vous ne quittez ni ne rechargez la page, et reviendra si vous le modifiez.
boards-deleted-list = Corbeille ({ $count })
boards-put-back = Récupérer
boards-empty = Vider…
boards-empty-warning = Les plateaux supprimés seront définitivement perdus.
boards-no-room = Il n’y a pas assez de place pour garder « { $name } » dans la corbeille.
boards-spared = Ce qui a été récupéré entre-temps n’a pas été supprimé : { $names }.
boards-erase = Supprimer définitivement
boards-keep = Garder
boards-download = Tout télécharger
boards-gathering = Regroupement des plateaux…
boards-incomplete = Cette sauvegarde est incomplète.
boards-activities-left-out = Vos activités et leurs copies n’y sont pas : elles sont illisibles, ou trop volumineuses pour un fichier.
boards-not-listed = Les plateaux enregistrés dans ce navigateur sont illisibles.
boards-file-made =
    Le fichier contient { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }.
boards-quoted = « { $name } »
boards-left-out = Plateaux omis, car illisibles ou au-delà de la limite de 500 Mo : { $names }.
boards-restore = Restaurer depuis un fichier…
boards-reading = Lecture du fichier…
boards-restored =
    { $count ->
        [one] { $count } plateau restauré
       *[other] { $count } plateaux restaurés
    }.
boards-with-activities =
    { $count ->
        [one] Une activité est incluse.
       *[other] { $count } activités sont incluses.
    }
boards-activities-restored =
    { $count ->
        [one] Une activité a été récupérée.
       *[other] { $count } activités ont été récupérées.
    }
boards-present =
    Déjà là : { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }.
boards-dated-name = { $name } ({ $date })
boards-older = Plus ancien que ce que vous avez ici, et ajouté à côté : { $names }.
boards-newer = Plus récent que ce que vous avez ici, et ajouté à côté : { $names }.
boards-unreadable-names = Lecture impossible : { $names }.
boards-file-other = Ce fichier ne vient pas de Tout télécharger. Pour ouvrir un seul plateau, utilisez Ouvrir…
boards-file-damaged = Ce fichier de plateaux est endommagé ; il a peut-être été tronqué.
boards-file-too-new = Ce fichier de plateaux demande une version plus récente de gridproof.
boards-file-too-large = Un fichier de plateaux ne peut pas dépasser 500 Mo.

## Examples

example-four-camps = Quatre camps
example-two-groups = Deux groupes
example-one-row = Une ligne
example-chain = Une chaîne
example-cross = Une croix
example-empty = Un plateau vide
example-rooks-10000 = 10 000 tours (générées)
example-open-fields = En rase campagne
example-sample = Le 4×4 du problème d’origine
example-continent = Un petit continent
example-nine-countries = Neuf pays
example-island = Une île
example-island-with-caps = Une île à calottes
example-provinces = 26 provinces
example-odd-wheel = Une roue impaire
example-greedy-trap = Un piège pour le glouton
example-split-needs-five = Pays morcelés, cinq couleurs
example-united-states = Les États-Unis
example-april-fools = Le poisson d’avril de Gardner
example-errera = L’écheveau d’Errera
example-kittell = L’écheveau de Kittell
example-spirals = Quatre spirales
example-seven-neighbors = Sept voisins sur un tore
example-voronoi = 100 000 pays (générés)

## Ready challenges

example-strangers = Chacune pour soi
example-strangers-prompt = Posez 5 tours de façon que chacune puisse avoir sa propre couleur.
example-three-camps = Trois camps
example-three-camps-prompt = Posez 8 tours qui permettent exactement 3 couleurs.
example-full-house = Salle comble
example-full-house-prompt = Couvrez de tours la moitié de ce plateau de 6×6, en permettant encore 3 couleurs.
example-lazy-guards = Gardes paresseux
example-lazy-guards-prompt = Attaquez toutes les cases de ce plateau de 8×8, mais laissez 7 lignes vides.
example-huddle = La mêlée
example-huddle-prompt = Posez si mal 9 tours sur ce plateau de 8×8 que 5 lignes et 5 colonnes restent vides.
example-two-dozen = Deux douzaines de cachettes
example-two-dozen-prompt = Laissez exactement 24 cases sûres sur ce plateau de 12×12, avec 8 tours au plus.
example-four-for-four = Quatre pour quatre
example-four-for-four-prompt = Tracez seulement quatre pays, chacun d’un seul tenant, qui demandent quatre couleurs.
example-no-triangle = Trois sans triangle
example-no-triangle-prompt = Tracez une carte qui demande trois couleurs, sans que trois pays se touchent deux à deux.
example-no-four-neighbors = Quatre sans quatre voisins
example-no-four-neighbors-prompt = Tracez une carte qui demande quatre couleurs, sans quatre voisins mutuels.
example-break-the-theorem = Déjouez le théorème
example-break-the-theorem-prompt = Déjouez le théorème des quatre couleurs avec un seul pays morcelé.
example-twelve-borders = Douze frontières
example-twelve-borders-prompt = Tracez six pays d’un seul tenant, avec douze frontières, pour lesquels trois couleurs suffisent.
example-six-colors = Six couleurs
example-six-colors-prompt = Rendez six couleurs nécessaires, avec seulement deux pays morcelés.
example-torus-five = Cinq sur un tore
example-torus-five-prompt = Les bords sont recollés. Rendez cinq couleurs nécessaires, sans pays morcelé.
example-torus-six = Six sur un tore
example-torus-six-prompt = Les bords sont recollés. Rendez six couleurs nécessaires, sans pays morcelé.
example-torus-seven = Sept sur un tore
example-torus-seven-prompt = Les bords sont recollés. Rendez sept couleurs nécessaires, sans pays morcelé.

## The atlas

atlas-title = Atlas
atlas-countries = { $count } pays et territoires
atlas-regions = { $count } régions
atlas-includes = Contient : { $place }
atlas-credit = Cartes de Natural Earth, dans le domaine public. À propos des frontières contestées
atlas-disputed = Natural Earth trace les frontières selon le contrôle effectif du territoire, et non selon le droit ; la Crimée, par exemple, figure avec la Russie. gridproof ne prend pas parti.
atlas-no-map = Aucune carte de l’atlas ne s’appelle « { $name } ».
atlas-not-loaded = La carte n’a pas pu être chargée depuis l’atlas. Vérifiez votre connexion et réessayez.
atlas-needs-site = L’atlas ne fait pas partie de cette copie de gridproof en un seul fichier. Utilisez le site gridproof, ou ouvrez votre propre fichier GeoJSON.

## Activities, as a teacher sees them

class-title = Activités
class-lead = Réunissez des exercices pour une classe, distribuez-les en un lien ou un fichier, et voyez qui a résolu quoi. Il ne faut ni compte ni serveur.
class-new = Nouvelle activité
class-open-about = Ouvrez, déposez ou collez une activité déjà distribuée, ou une sauvegarde.
class-mine = Mes activités
class-all = Toutes les activités
class-ready = Prêtes pour 45 minutes
class-use = Utiliser
class-untitled = Activité sans titre
class-tasks-count =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
class-erase-warning = Les activités supprimées et leurs résultats seront perdus pour de bon.
class-copied = Un autre onglet a aussi modifié cette activité. Votre version s’appelle maintenant « { $name } ».
class-not-stored = Le stockage de ce navigateur est plein ou bloqué : vos activités ne sont pas enregistrées. Pour en garder une, distribuez-la sous forme de fichier.
class-not-an-activity = Ce n’est pas une activité. Ouvrez son fichier HTML ou son paquet SCORM, ou collez son lien ou son code HTML.
class-hand-in-elsewhere = C’est une copie d’élève. Ajoutez-la dans les Résultats de son activité.
class-damaged = Cette activité est endommagée.
class-needs-file = Un exercice tire son plateau de « { $name } ». Mettez plutôt le plateau dans son élément.
class-too-many = Une activité peut avoir au plus { $count } exercices.
class-board-too-large = Le plateau d’un exercice ne peut dépasser { $megabytes } Mo de texte.
class-name = Titre
class-language = Langue des élèves
class-two-titles = { $first } · { $second }
class-task = Exercice { $number }
class-add-task = Ajouter un exercice
class-add = Ajouter
class-added = L’exercice { $number } est ajouté.
class-moved = C’est maintenant l’exercice { $number }.
class-removed = L’exercice { $number } est retiré.
class-earlier = Exercices retirés et versions précédentes ({ $count })
class-earlier-warning = Les exercices retirés et les versions précédentes seront perdus pour de bon.
class-from-current = Plateau actuel
class-no-boards = Il n’y en a pas encore. Dessinez ou ouvrez d’abord un plateau.
class-puzzle = Problème
class-kind = L’élève
class-kind-solve = résout le plateau
class-kind-goal = atteint un objectif
class-kind-explore = explore le plateau
class-hints = Indices
class-edit-goal = Modifier l’objectif…
class-goal-removed = L’objectif est retiré.
class-edit-board = Modifier le plateau
class-has-hand-ins = Des copies ont déjà été rendues. Elles ne comptent que pour le plateau et l’objectif sur lesquels elles ont été faites.
class-up = Monter
class-down = Descendre
class-hopeless = Aucun plateau de cette taille ne peut atteindre cet objectif.
class-unsolvable = Personne ne peut réussir cet exercice. { $reason }
class-done-already = Cet exercice est terminé avant même de commencer.
class-preview-about = Voici ce que reçoit un élève. Rien de ce que vous faites ici n’est gardé.
class-give-out = Distribuer…
class-give-out-title = Distribuer cette activité
class-no-link = Cette activité est trop grande pour un lien. Distribuez-la sous forme de fichier.
class-page = Télécharger en un fichier HTML
class-scorm = Télécharger en paquet SCORM
class-no-exam = C’est un entraînement et non un examen : le solveur est dans la page de l’élève.
class-print = Imprimer
class-paper = Papier
class-letter = Lettre US
class-with-key = Avec le corrigé
class-key = Corrigé
class-key-goal = De nombreux plateaux peuvent convenir. Pour en vérifier un, dessinez-le dans l’activité.
class-key-explore = Il n’y a rien à corriger.
class-results = Résultats
class-results-about = Déposez ici les fichiers de vos élèves, ou collez leurs codes. Le solveur corrige de nouveau chaque travail, et rien ne quitte ce navigateur.
class-pick-hand-ins = Choisir des fichiers…
class-paste = Coller des codes
class-xlsx = Télécharger pour Excel
class-csv = Télécharger en CSV
class-learner = Nom
class-time = Rendu le
class-former-names = Noms précédents
class-task-hints = Indices à l’exercice { $number }
class-done = Terminé
class-open = Non terminé
class-revealed = Solution affichée
class-missing = Travail manquant
class-unseen = Non vu
class-absent = Absent de sa version
class-done-by = Terminé, sur { $count }
class-cell =
    { $outcome }{ $hints ->
        [0] {""}
        [one] , avec { $hints } indice
       *[other] , avec { $hints } indices
    }
class-taken =
    { $count ->
        [0] Aucune copie n’a été ajoutée.
        [one] { $count } copie a été ajoutée.
       *[other] { $count } copies ont été ajoutées.
    }
class-pasted = Le texte collé
class-code = Code { $number }
class-kept-hand-in = Une copie antérieure
class-other-activity = { $name } a rendu ceci pour « { $activity } », qui a d’autres exercices. Si c’était le titre de cette activité, redonnez-le-lui pour ajouter ce rendu.
class-repeated = Cette copie de { $name } est déjà dans le tableau.
class-again = { $name } a rendu plusieurs copies. La dernière compte, et un exercice terminé le reste.
class-remove-hand-in = Retirer cette copie
class-hand-in-removed =
    { $count ->
        [one] La copie de { $name } est retirée.
       *[other] Les { $count } copies de { $name } sont retirées.
    }
class-removed-hand-ins = Copies retirées ({ $count })
class-removed-warning = Les copies retirées seront perdues pour de bon.
class-work-about = Rien de ce que vous faites ici ne modifie la copie.
class-hand-ins-not-stored = Le stockage de ce navigateur est plein ou bloqué. Gardez les fichiers, ou téléchargez le tableau.
class-hand-ins-not-read = Les copies enregistrées dans ce navigateur sont illisibles : elles manquent dans le tableau.

## Ready activities

ready-colors = Combien de couleurs faut-il à une carte ?
ready-colors-about = Des petites cartes à l’Amérique du Sud, et quand quatre ne suffisent pas.
ready-ring =
    Coloriez d’abord l’anneau.
    Combien de couleurs lui faut-il, et que reste-t-il pour le pays du milieu ?
ready-why = Regardez les pays marqués. Expliquez à votre voisin pourquoi moins de couleurs ne suffisent pas.
ready-logic = Colorier sans deviner
ready-logic-about = Des énigmes à solution unique, de faciles à difficiles.
ready-easy = Cherchez un pays dont les voisins ont déjà trois couleurs.
ready-medium = Notez les couleurs qui restent à chaque pays. Cherchez deux voisins qui ont les deux mêmes.
ready-hard = Supposez qu’un pays ait l’une de ses deux couleurs, et suivez ce que cela impose.
ready-rooks = Des tours en paix et en guerre
ready-rooks-about = Des groupes de tours, et le compte des lignes et colonnes vides.
ready-lines = Comptez les lignes et les colonnes vides avant de poser une tour.

## Testing a program. These stay out of gridproof.js.

tester-passed = Toutes les réponses étaient justes, sur { $boards } plateaux. D’autres peuvent encore le faire échouer.
tester-right = Sur ce plateau, votre programme a raison.
tester-wrong-number = Sur ce plateau, votre programme a répondu { $number }, et la réponse est { $answer }.
tester-no-number = Sur ce plateau, la réponse de votre programme n’est pas un seul entier positif ou nul. La réponse est { $answer }.
tester-no-grid = Sur cette carte, la réponse de votre programme n’est pas faite de { $rows } lignes de { $digits } chiffres.
tester-wrong-coloring = Sur cette carte, le coloriage de votre programme est faux. { $fault }
tester-bad-color = { $name } a la couleur { $color }, et les couleurs vont de 0 à 3.
tester-too-many-colors = Il utilise { $used } couleurs, et il en suffit de { $fewest }.
tester-crashed = Sur ce plateau, votre programme s’est arrêté sur une erreur ({ $cause }).
tester-timeout = Sur ce plateau, votre programme n’a pas fini à temps.
tester-silent = Sur ce plateau, votre programme n’a donné aucune réponse.
tester-flooded = Sur ce plateau, la sortie de votre programme était bien plus longue que toute réponse.
tester-share-line =
    Les tours en { $first } et { $second } sont sur la même { $line ->
        [row] ligne
       *[column] colonne
    } et doivent donc avoir la même couleur.
tester-repeats = Une tour qui revient dans la liste reste une seule tour.
tester-slip-larger = Sur chaque plateau essayé, votre programme a donné le plus grand des nombres de lignes vides et de colonnes vides. Le plus petit suffit.
tester-slip-last-three = Sur chaque plateau essayé, votre programme n’a donné que les trois derniers chiffres. Si c’est voulu, choisissez l’option prévue (--last-three).
tester-slip-whole = Sur chaque plateau essayé, votre programme a donné le nombre entier, alors que seuls les trois derniers chiffres étaient demandés.
tester-slip-from-one = Sur chaque carte essayée, votre programme a compté ses couleurs à partir de 1. Comptez-les à partir de 0.
tester-random = Votre programme est aléatoire : relancé sur ce plateau, il a fait autre chose. Un plateau plus petit peut aussi le faire échouer.
tester-unfinished = La réduction s’est arrêtée à sa limite de { $runs } exécutions, un dépassement de temps comptant pour { $timeout }. Un plateau plus petit peut aussi échouer.
tester-trying = Plateau { $done } sur { $most }
tester-shrinking = Un échec est trouvé. Réduction de son plateau…
tester-no-puzzle = « { $name } » n’est pas un casse-tête. Choisissez friendly, raging ou map.
tester-no-function = Le programme à tester doit être une fonction.
tester-foreign-option = Les trois derniers chiffres ne sont une option que pour les tours furieuses, et le minimum de couleurs que pour une carte.
tester-bad-size = La taille doit être de la forme 8 ou 8x6, avec des côtés de 1 à { $longest }.
tester-bad-boards = Le nombre de plateaux doit être un entier de 1 à { $most }.
tester-bad-timeout = Le délai doit être un nombre de secondes supérieur à 0, et d’une heure au plus.
tester-too-large = Ce plateau mesure { $size }, et la taille du test permet au plus { $largest }.
tester-other-size = Cette carte mesure { $size }, et la taille du test est { $wanted }. Ajustez la taille.
tester-rook-count = Un programme reçoit de 1 à { $most } tours.
tester-map-rules = Un programme reçoit une carte sans mer, où chaque pays est une lettre de A à Z et d’un seul tenant.

## The page Test my program

program-title = Tester mon programme
program-lead = Écrivez un solveur, et obtenez le plus petit plateau sur lequel il se trompe.
program-friendly = solve reçoit un tableau de lignes comme "R.R" et renvoie le nombre de couleurs.
program-raging = solve reçoit un tableau de tours avec x et y à partir de 1, parfois répétées, et renvoie le nombre de tours à ajouter. Il ne reçoit pas la taille : changez-la aussi dans votre code.
program-map = solve reçoit un tableau de lignes de majuscules et renvoie des lignes de chiffres de 0 à 3. Tout coloriage correct est accepté.
program-editor = Votre programme, en JavaScript
program-keys = { $run } lance le test. Échap puis Tab quitte l’éditeur. Votre code reste dans ce navigateur.
program-run = Lancer
program-stop = Arrêter
program-stopped = Arrêté.
program-invitation = Le programme de départ tourne, mais il est faux. Appuyez sur Lancer pour voir où.
program-size = Taille
program-last-three = Seulement les trois derniers chiffres
program-fewest = Le minimum de couleurs
program-reset = Revenir au programme de départ
program-was-reset = Votre code est conservé comme version antérieure.
program-version = Version
program-downloaded = { $report } Pour le restaurer, ouvrez le fichier sur la page principale.
program-dated = { $date } (caractères : { $length })
program-deleted = Cette version est supprimée.
program-copied = Un autre onglet a aussi modifié ce programme : les deux versions sont conservées.
program-not-stored = Ce navigateur ne conserve pas votre code : son stockage est plein ou bloqué. Avant de partir, utilisez Tout télécharger.
program-at-line = ligne { $line } : { $error }
program-not-started = Votre programme ne peut pas démarrer ({ $cause }).
program-unnamed = Votre code a besoin d’une fonction nommée solve.
program-yours = Votre programme
program-right = Une bonne réponse
program-log = Ce qu’il a journalisé
program-input = Son entrée. Modifiez le plateau ou ce texte, et votre programme répond de nouveau.
program-other-languages = Dans un autre langage
program-command = Une fois la commande gridproof installée, ceci teste tout programme qui lit l’entrée standard :
program-paste = Collez le plateau sur lequel il a échoué pour voir pourquoi la bonne réponse est la bonne

## The page Experiments

experiment-title = Expériences
experiment-lead = Posez une question à des milliers de plateaux tirés au hasard.
experiment-question = Question
experiment-groups = Combien de groupes forment n tours au hasard ?
experiment-extra = Combien de tours en plus après n au hasard ?
experiment-colors = Combien de couleurs faut-il à une carte de n pays au hasard ?
experiment-greedy = Le glouton gaspille-t-il souvent une couleur ?
experiment-side = Cases de côté
experiment-boards = Plateaux pour chaque n
experiment-rooks = Tours
experiment-countries = Pays
experiment-groups-axis = Groupes
experiment-extra-axis = Tours en plus
experiment-colors-axis = Couleurs nécessaires
experiment-greedy-axis = Couleurs en trop du glouton
experiment-progress = Plateaux résolus : { $done } sur { $all }.
experiment-dots = Plus un point est gros, plus de plateaux ont eu cette réponse. La ligne est la moyenne. Cliquez sur un point pour en ouvrir un.
experiment-bars = Chaque barre montre la part des réponses ; ? marque celles sans preuve. Cliquez sur une partie pour ouvrir une telle carte.
experiment-expected = Les tirets donnent le nombre attendu de lignes vides : { $rows } pour n = { $count }, où la réponse moyenne est { $mean }. La réponse est le plus petit des nombres de lignes et de colonnes vides : elle est donc un peu en dessous.
experiment-point = { $things } : { $count }. { $answers } : { $answer }. Plateaux : { $boards } sur { $all }.
experiment-table = Les nombres
experiment-mean = Moyenne
experiment-lowest = Minimum
experiment-highest = Maximum
experiment-unproven = Sans preuve
experiment-link = Lien qui refait cet essai
experiment-save-picture = Enregistrer l’image
experiment-save-table = Enregistrer le tableau
experiment-saved-board = Ce plateau est trop grand pour un lien : il a été enregistré dans un fichier. Ouvrez-le dans l’atelier.
experiment-failed = L’essai s’est arrêté : le navigateur n’a pas pu lancer ou garder ses processus.
boards-with-programs = Programmes dans le fichier : { $count }.
boards-programs-restored = Programmes restaurés dans Tester mon programme : { $count }.

## What the browser of boards says about them

example-challenges = Ici, vous créez le plateau, et le programme sert d’arbitre. Chaque liste va du plus facile au plus difficile.
example-smaller = L’image montre un petit plateau du même genre.
example-united-states-about = Les 48 États contigus, avec leurs noms. Ouvrez « Pourquoi ? » pour trouver un État qui exclut trois couleurs, et zoomez sur les Four Corners, qui ne sont pas une frontière.
atlas-world-about = Beaucoup de ces pays sont en plusieurs morceaux : le théorème des quatre couleurs ne garantit donc rien. Quatre couleurs suffisent pourtant.
atlas-europe-about = Ouvrez « Pourquoi ? » pour voir quatre pays qui se touchent deux à deux. Puis trouvez-en quatre autres, en partant du petit Luxembourg.
atlas-south-america-about = Assez peu de pays pour les colorier à la main, dans Essayer. Le Brésil touche tous ceux du continent, sauf le Chili et l’Équateur.
example-april-fools-about = En avril 1975, Martin Gardner annonça à ses lecteurs que la carte de William McGregor demandait cinq couleurs. C’était une farce. Y arriverez-vous avec quatre ?
example-voronoi-about = Un million de cellules, générées et coloriées dans votre navigateur à l’ouverture. Zoomez où vous voulez et cherchez deux voisins de même couleur.
example-island-about = Il n’y a pas ici quatre pays qui se touchent deux à deux, et pourtant trois couleurs ne suffisent pas. Voyez-vous pourquoi ?
example-errera-about = Alfred Errera a publié cet agencement de frontières en 1921. Il peut emmêler les chaînes de la preuve erronée que Kempe a donnée du théorème des quatre couleurs.
example-kittell-about = Le piège tendu par Irving Kittell à la même preuve, en 1935. Le glouton gaspille une couleur, le retour sur trace s’égare, et deux échanges réussissent.
example-spirals-about = Les longues frontières ne sont pas plus difficiles que les courtes. Seul compte qui touche qui, et deux de ces quatre bras ne se rencontrent jamais.
example-seven-neighbors-about = Les bords opposés sont recollés, et chacun des sept pays touche tous les autres.
example-split-needs-five-about = Dix cellules suffisent pour échapper au théorème des quatre couleurs, si les pays peuvent être morcelés.
example-rooks-10000-about = Un plateau large d’un million de cases, où il faut ajouter 990 036 tours. Zoomez jusqu’à les voir une à une.
example-open-fields-about = Des tours furieuses sur un échiquier. Dans « Pourquoi ? », retirez n’importe quelle tour ajoutée, et une case devient sûre.
example-cross-about = Des tours amies dans une figure qui semble d’un seul tenant. Les tours ne voient pas en diagonale : elle se décompose donc en carrés emboîtés.
example-chain-about = Chacune de ces tours amies n’en voit que quelques autres, mais une chaîne de regards leur impose à toutes la même couleur.
example-credits = Les cartes de McGregor, d’Errera et de Kittell ont été redessinées pour la grille, avec les mêmes voisins.

## Boards that can't be made. Each is a clause.

board-malformed-size = une taille s’écrit avec un nombre, ou deux comme dans 8x6
board-empty = un plateau doit avoir au moins une ligne et une colonne
board-side-too-long = un côté de ce plateau ne peut pas dépasser { $longest }
board-too-many-rooks =
    un plateau peut contenir au plus { $rooks ->
        [many] { $rooks } de tours
       *[other] { $rooks } tours
    }
board-rook-outside = la tour en { $square } est hors du plateau de { $size }
board-malformed-map = les cellules ne forment pas une carte de { $size }
board-invalid-label = aucun pays ne peut porter le nom situé en { $square }

## Text that can't be read

two-sentences = { $first } { $second }
read-unexpected = Ligne { $line }. Trouvé : { $found }. Attendu : { $expected }.
read-end = la fin du texte
read-no-board = Ce texte ne contient aucun plateau.
read-too-long = Un fichier ne peut pas dépasser { $megabytes } Mo.
read-input-failed = Impossible de lire l’entrée : { $cause }.
read-impossible = Ce plateau est impossible : { $cause }.
file-picture = Ceci est une image, or un plateau de tours se lit dans un texte. L’image d’une carte s’ouvre dans Coloriage de cartes.
file-workbook = Ceci est un classeur, un document ou une archive, et non du texte brut. Enregistrez le plateau en CSV (UTF-8), ou copiez-collez ses cellules.
file-pdf = Ceci est un PDF, et non du texte brut. Copiez le plateau qu’il contient et collez-le.
file-markup = Ceci est un document mis en forme ou un dessin, et non du texte brut. Enregistrez le plateau en texte brut, ou copiez-collez-le.
file-compressed = Ce fichier est compressé. Décompressez-le d’abord.
file-utf-16 = Ce texte est en UTF-16 (« texte Unicode ») ; enregistrez-le en UTF-8.

## The $found of read-unexpected. Each $text is a part of the input, in quotes.

found-byte = l’octet { $byte }
found-empty-row = une ligne vide
found-too-many-rows =
    plus de { $rows ->
        [many] { $rows } de lignes
       *[other] { $rows } lignes
    }
found-too-many-cells =
    une ligne de plus de { $cells ->
        [many] { $cells } de cellules
       *[other] { $cells } cellules
    }
found-separator =
    { $separator ->
        [space] une espace
        [comma] une virgule
        [semicolon] un point-virgule
       *[other] une tabulation
    } dans { $text }
found-no-separator =
    { $separator ->
        [space] aucune espace
        [comma] aucune virgule
        [semicolon] aucun point-virgule
       *[other] aucune tabulation
    } dans { $text }
found-ragged-row =
    une ligne irrégulière de { $cells ->
        [one] { $cells } cellule
       *[other] { $cells } cellules
    } ({ $text })
found-in-column = { $text } dans la colonne { $column }
found-one-number = un seul nombre dans { $text }
found-third-number = un troisième nombre dans { $text }
found-extra-cells = trop de cellules dans { $text }
found-totals = une ligne de totaux dans { $text }
found-rook-outside = une tour hors du plateau en { $place }
found-fraction = un nombre à virgule dans { $text }
found-fraction-or-thousands = un nombre à virgule ou un séparateur de milliers dans { $text }
found-rounded = un nombre arrondi dans { $text }
found-rook-too-many = une tour de trop
found-count = l’effectif { $count }

## The $expected of read-unexpected

expected-utf-8 = du texte en UTF-8 ; enregistrez-le en UTF-8
expected-whole-row = une ligne entière entre guillemets ou entre crochets
expected-comma-or = une virgule ou { $close }
expected-string-or-array = une chaîne ou un tableau en guise de ligne
expected-cell = au moins une cellule
expected-rows-alike = des lignes qui soient toutes des chaînes ou toutes des tableaux
expected-side-limit = au plus { $longest }, la limite pour un côté de ce plateau
expected-any-side-limit = au plus { $longest }, la limite pour un côté
expected-no-separator = aucun séparateur, comme à la ligne { $line }
expected-separators =
    des { $separator ->
        [space] espaces
        [comma] virgules
        [semicolon] points-virgules
       *[other] tabulations
    } entre les cellules, comme à la ligne { $line }
expected-cells = { $cells }, comme à la ligne { $line }
expected-label = un nom sans tabulation ni caractère de contrôle
expected-closing-quote = un guillemet fermant
expected-given-color = une couleur imposée de 0 à 3
expected-given-country = un pays de cette carte
expected-given-once = une seule couleur imposée par pays
expected-map = une carte, et non une liste de tours
expected-rooks = une ligne de R et de . ou un couple comme "3 5"
expected-rook-or-dot = R pour une tour ou . pour une case vide
expected-keys = les clés "x" et "y", une fois chacune
expected-pair = deux nombres entiers, comme "3 5"
expected-x-and-y = seulement x et y
expected-one-per-heading = une sous chaque en-tête
expected-only-rooks = seulement des tours
expected-from-one = 1 ou plus, car les positions se comptent à partir de 1
expected-plain-digits = seulement des chiffres, comme 1 ou 1000
expected-all-digits = tous ses chiffres
expected-size = une taille ; { $cause }
expected-size-once = la taille une seule fois, avant la première tour
expected-rook-limit =
    au plus { $rooks ->
        [many] { $rooks } de tours
       *[other] { $rooks } tours
    }
expected-count =
    { $pairs }, car la liste contient { $pairs ->
        [one] { $pairs } couple
        [many] { $pairs } de couples
       *[other] { $pairs } couples
    }
expected-square = une case du plateau de { $size }

## What to do about it

advice-quote = Une cellule entre guillemets doit se terminer sur sa ligne.
advice-space = Une espace n’est pas une cellule : écrivez "." pour la mer ou une case vide.
advice-title = Si c’est un titre, commencez-le par "# ".
advice-names = Si un nom contient des espaces, mettez-le entre guillemets droits, et séparez les cellules par des virgules.
advice-rooks = Si c’est un plateau de tours, ouvrez-le dans Tours amies ou Tours furieuses.
advice-map = Si c’est une carte, ouvrez-la dans Coloriage de cartes.
advice-keep-all = Pour garder toutes les lignes et colonnes, ajoutez la ligne "# { $directive }".
advice-column-first = La colonne est lue en premier ; un en-tête "row,col" fait passer la ligne en premier.
advice-more-columns = Une liste qui a plus de colonnes demande un en-tête comme "id,x,y", et une grille est faite de R et de points.
advice-larger-board = Pour un plateau plus grand, commencez par une ligne comme "# size: 2000000".
advice-count = Un nombre seul en tête est un effectif ; une taille s’écrit "# size: 8x8".

## What a text's author may not have meant

notice-title = La ligne { $line }, prise pour un titre, a été ignorée : { $text }.
notice-row-or-title = La ligne { $line } a été lue comme une ligne de la carte, avec le pays { $text }. Si c’est un titre, commencez-le par "# ".
notice-row-headings = La première colonne, prise pour les en-têtes des lignes, a été ignorée.
notice-comment = La ligne { $line }, prise pour un commentaire, a été ignorée. Si elle fait partie du plateau, mettez son premier # entre guillemets.
notice-taken-apart = Des drapeaux ou des syllabes ont été décomposés, car les lignes n’ont la même longueur qu’ainsi. Pour les garder entiers, mettez des espaces entre les cellules.
notice-lined-up = Les lignes { $first } et { $second } ont été alignées en ignorant leurs espaces.
notice-pairs = Chaque ligne est un couple de nombres.
notice-borders = Ceci ressemble à une liste de frontières, mais a été lu comme une carte large de deux cellules, aux voisins différents. Ouvrez plutôt la carte elle-même.
notice-only-r = Le seul pays est R.
notice-name-per-line = Chaque ligne a été lue comme un seul nom, par exemple { $text }. Pour un pays par caractère, donnez aux lignes la même longueur, sans rien après.
notice-cell-per-character = Chaque caractère de { $text } a été lu comme une cellule. Pour un nom par ligne, terminez chacune par une virgule.
notice-run = { $text } a été lu comme un seul nom. Si les espaces représentent la mer, remplacez-les par ".".
notice-missing-value = { $text } a été lu comme un pays. Si c’est la mer, remplacez-le par ".".
notice-lookalikes = { $first } et { $second } sont deux pays dont les accents sont codés différemment. S’il s’agit du même, ressaisissez les deux noms.
notice-letter-case = { $first } et { $second } ont été lus comme un seul pays, car la casse est ignorée. L’option match-case les distingue.
notice-row-first = La ligne { $line } a été prise pour un en-tête : la ligne précède la colonne.
notice-top-left = La grille mesure { $grid } et a été placée en haut à gauche du plateau de { $board }.

## What the library's checkers find. Each is a clause.

flaw-uncolored-rook = les tours n’ont pas toutes exactement une couleur
flaw-no-such-color = il n’y a pas de couleur { $color }
flaw-splittable = la couleur { $color } pourrait être scindée
flaw-attacked = { $square } est attaquée
flaw-unused-color = une couleur n’est pas utilisée
flaw-lines-miscounted = les rangées vides sont mal comptées
flaw-outside = { $square } est hors du plateau
flaw-safe-square = une case est encore sûre
flaw-too-many-rooks = moins de tours suffiraient
flaw-wrong-countries = les pays coloriés ne sont pas exactement ceux de la carte
flaw-color-count = il n’y a pas { $colors } couleurs
flaw-neighbors = { $first } et { $second } sont des voisins de même couleur
flaw-given-changed = une couleur imposée n’est pas respectée
flaw-wrong-count = un décompte est faux
flaw-proof-countries = la preuve cite deux fois un pays, ou un pays absent de la carte
flaw-proof-unsound = la preuve n’est pas valable
flaw-wrong-status = le statut ne découle pas du coloriage et de la preuve
