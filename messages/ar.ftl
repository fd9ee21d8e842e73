### Modern Standard Arabic. It is model-written, and no native speaker has reviewed it.
###
### Invisible marks keep coordinates, sizes, keys and code left to right (U+2066 to U+2069).
### Names and quoted input need none: www/messages/language.ts isolates every text that is put in.

## Building blocks

verbatim = { $text }
list-more = { $count } أخرى
size = ⁦{ $width }×{ $height }
headline = { $number } { $unit } { $rest }
cursor = العمود { $column }، الصف { $row }: { $content }
hint-nothing-left = لم يبقَ ما يمكن تحسينه.

## Nouns that follow a count

noun-rooks =
    { $count ->
        [zero] قلاع
        [one] قلعة
        [two] من القلاع
        [few] قلاع
        [many] قلعة
       *[other] قلعة
    }
noun-colors =
    { $count ->
        [zero] ألوان
        [one] لون
        [two] من الألوان
        [few] ألوان
        [many] لونًا
       *[other] لون
    }
noun-extra-rooks =
    { $count ->
        [zero] قلاع إضافية
        [one] قلعة إضافية
        [two] من القلاع الإضافية
        [few] قلاع إضافية
        [many] قلعة إضافية
       *[other] قلعة إضافية
    }
noun-empty-rows =
    { $count ->
        [zero] صفوف فارغة
        [one] صف فارغ
        [two] من الصفوف الفارغة
        [few] صفوف فارغة
        [many] صفًا فارغًا
       *[other] صف فارغ
    }
noun-empty-columns =
    { $count ->
        [zero] أعمدة فارغة
        [one] عمود فارغ
        [two] من الأعمدة الفارغة
        [few] أعمدة فارغة
        [many] عمودًا فارغًا
       *[other] عمود فارغ
    }
noun-safe-squares =
    { $count ->
        [zero] مربعات آمنة
        [one] مربع آمن
        [two] من المربعات الآمنة
        [few] مربعات آمنة
        [many] مربعًا آمنًا
       *[other] مربع آمن
    }
noun-countries =
    { $count ->
        [zero] دول
        [one] دولة
        [two] من الدول
        [few] دول
        [many] دولة
       *[other] دولة
    }
noun-borders =
    { $count ->
        [zero] حدود
        [one] حد
        [two] من الحدود
        [few] حدود
        [many] حدًا
       *[other] حد
    }
noun-mutual-neighbors =
    { $count ->
        [zero] دول متجاورة مثنى مثنى
        [one] دولة متجاورة
        [two] من الدول المتجاورة مثنى مثنى
        [few] دول متجاورة مثنى مثنى
        [many] دولة متجاورة مثنى مثنى
       *[other] دولة متجاورة مثنى مثنى
    }
noun-split-countries =
    { $count ->
        [zero] دول مجزأة
        [one] دولة مجزأة
        [two] من الدول المجزأة
        [few] دول مجزأة
        [many] دولة مجزأة
       *[other] دولة مجزأة
    }

## Facts beside the answer

fact-rooks = القلاع
fact-repeats = المكررة
fact-last-digits = آخر ثلاثة أرقام
fact-empty-rows = الصفوف الفارغة
fact-empty-columns = الأعمدة الفارغة
safe-squares = المربعات الآمنة
fact-countries = الدول
fact-borders = الحدود

## A challenge's goal. With $capital, a condition stands alone as opposed to inside a sentence.

goal-none =
    { $capital ->
       *[other] بلا
    } { $noun }
goal-exactly =
    { $count } { $noun } { $capital ->
       *[other] بالضبط
    }
goal-most =
    { $count } { $noun } { $capital ->
       *[other] على الأكثر
    }
goal-least =
    { $count } { $noun } { $capital ->
       *[other] على الأقل
    }
goal-now =
    { $known ->
        [yes] الآن { $least }
       *[no] الآن من { $least } إلى { $most }
    }
goal-sentence = الهدف: { $conditions }.

## Commands that are refused

refusal-damaged = الرقعة المحفوظة أو حالتها تالفة.
refusal-out-of-range = هذه القيمة خارج النطاق.
refusal-size = لا يصلح «{ $text }»: { $cause }.
refusal-read-only = هذه الرقعة للقراءة فقط.
refusal-size-fixed = مقاس الرقعة جزء من التحدي.
refusal-impossible = هذا غير ممكن: { $cause }.
refusal-off-board = المربع ⁦{ $square } خارج هذه الرقعة ذات المقاس { $size }. يبدأ عدّ المواضع من 1.
refusal-puzzle = لا يوجد لغز باسم «{ $name }». الألغاز هي { $names }.
refusal-algorithm = لا توجد خوارزمية باسم «{ $name }». المتاح لهذا اللغز: { $names }.
refusal-goal = تعذّرت قراءة الهدف «{ $goal }». اكتب شروطًا مثل ⁦{ $example }>=3، باستخدام ⁦= أو ⁦<= أو ⁦>=، على { $names }.

## A board of rooks

rooks-noun = الرقعة
rooks-advice = انقر أو اسحب لوضع القلاع وإزالتها.
rooks-next = القلعة التالية
rooks-introduction =
    رقعة من { $columns ->
        [zero] { $columns } أعمدة
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    } و{ $rows ->
        [zero] { $rows } صفوف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
rooks-size-assumed = لم تحدد القائمة مقاسًا، فجُعل طول ضلع الرقعة { $side }.
rooks-fit = ملاءمة القلاع ({ $size })
rooks-square = { $content }. القلاع المرئية من هنا: { $row } في الصف و{ $column } في العمود.
square-rook = قلعة
square-plain-rook = قلعة، بلا لون
square-colored-rook = قلعة، اللون { $color }
square-extra-rook = قلعة إضافية
square-safe = فارغ، آمن
square-attacked = فارغ، مهدَّد
square-empty = فارغ
legend-rook = قلعة
legend-extra-rook = قلعة إضافية
legend-extra-rooks = قلاع إضافية
legend-safe = آمن من دون قلاع إضافية
legend-empty-line =
    { $line ->
        [row] صف فارغ
       *[column] عمود فارغ
    }
legend-one-line-empty = الصف أو العمود فارغ، لا كلاهما

## A map

map-noun = الخريطة
map-advice = اسحب من البحر لرسم دولة جديدة، أو من دولة لتوسيعها.
map-introduction =
    خريطة من { $columns ->
        [zero] { $columns } أعمدة
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    } و{ $rows ->
        [zero] { $rows } صفوف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
map-needs-country = اكتب اسمًا في حقل «الدولة»، أو اضغط «دولة جديدة».
map-bad-label = لا يصلح «{ $label }» اسمًا لدولة. جرّب حرفًا أو كلمة.
map-nothing-cut = لم يُقطع شيء. يجب أن يعبر القطع الدولة من طرف إلى طرف.
tool-draw = رسم
tool-knife = سكين
tool-paint = طلاء
tool-brush = فرشاة
tool-bucket = تعبئة
tool-rectangle = مستطيل
tool-pick = قطّارة
tool-erase = ممحاة
tool-knife-advice = اسحب عبر الدولة كلها.
tool-brush-advice = اسحب لطلاء هذه الدولة.
tool-bucket-advice = انقر على مساحة لتعبئتها.
tool-rectangle-advice = اسحب من زاوية إلى زاوية.
tool-pick-advice = انقر على دولة لتطلي بها.
tool-erase-advice = اسحب لتصنع بحرًا.
cell-sea = بحر.
cell-land =
    { $country }. { $count ->
        [0] لا جارات لها.
       *[other] جاراتها: { $neighbors }.
    }
cell-country =
    { $state ->
        [colored] { $name }، اللون { $color }
        [plain] { $name }، بلا لون
        [aside] { $name }، مؤجَّلة
       *[other] { $name }
    }
cell-neighbor =
    { $state ->
        [colored] { $name } باللون { $color }
        [plain] { $name } بلا لون
        [aside] { $name } (مؤجَّلة)
       *[other] { $name }
    }
pointed-country = ⁦{ $square } { $name }
pointed-sea = ⁦{ $square } بحر
legend-aside = مؤجَّلة
legend-proof = الجارات في البرهان

## Outlines

outlines-introduction =
    خريطة من { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }.
outlines-selected =
    { $count ->
        [0] حدّد دولًا على الخريطة لإعادة تسميتها أو دمجها أو استبعادها.
       *[other] المحدد: { $countries }.
    }
outlines-neighbors =
    { $count ->
        [0] المحدد: { $name }، ولا جيران له. حدد بلدًا ثانيًا لإضافة حدود أو إزالتها.
       *[other] المحدد: { $name }، وجيرانه: { $neighbors }. حدد بلدًا ثانيًا لإضافة حدود أو إزالتها.
    }
outlines-distance =
    { $meters ->
        [yes] { $distance } م
       *[no] { $distance }
    }
outlines-bad-name =
    { $taken ->
        [yes] توجد دولة أخرى باسم «{ $name }». لجعلهما دولة واحدة، حدّدهما ثم ادمجهما.
       *[no] لا بد للدولة من اسم.
    }
action-rename = إعادة تسمية
action-add-border = إضافة حدود
action-remove-border = إزالة الحدود بينهما
outlines-locked-apart = ثُبّت في { $first } و{ $second } لونان مختلفان، وللدولة لون واحد. فك تثبيت إحداهما من «تثبيت ألوان» ثم ادمجهما.
action-join = دمج
action-leave-out = استبعاد
action-keep = استبعاد الباقي
action-deselect = إلغاء التحديد
action-inexact = عرض الحدود غير الدقيقة التالية
action-gap = تجاوز الفجوات حتى { $distance }
action-layer = الطبقة
action-names = مصدر الأسماء
action-field = الاسم
advice-outlines = اختر دولة، أو اسحب للتحريك.
pointed-open-sea = بحر
legend-tiny-country = دولة أصغر من أن تُرسم
legend-added-border = متجاورتان بحدود مضافة
map-save-table = حفظ في جدول
map-save-geojson = حفظ بصيغة GeoJSON
map-save-neighbors = حفظ قائمة الجارات
find-button = البحث عن دولة…
find-short = بحث…
find-title = البحث عن دولة
refusal-not-found = لا شيء في هذه الرقعة باسم «{ $name }».
outlines-no-polygons =
    { $count ->
        [0] ليس في هذا الملف معالم
       *[other] في هذا الملف { $count ->
            [zero] { $count } معالم
            [one] مَعلم واحد
            [two] مَعلمان
            [few] { $count } معالم
            [many] { $count } مَعلمًا
           *[other] { $count } مَعلم
        }، وليس فيه أي مضلع
    }. لا بد للدولة من مساحة، ولا مساحة للنقاط والخطوط.
outlines-no-layer = لا توجد طبقة باسم «{ $name }». في هذا الملف: { $names }.
outlines-no-property =
    ليس لأي مَعلم خاصية باسم «{ $name }». { $count ->
        [0] ولا توجد خاصية تصلح للتسمية.
       *[other] الخصائص الموجودة: { $names }.
    }
outlines-needed = لا تُحفظ بصيغة GeoJSON إلا خريطة قُرئت من GeoJSON أو TopoJSON.
outlines-too-new = حُفظت هذه الخريطة بإصدار أحدث من gridproof.
outlines-too-many-features = أقصى عدد للمعالم في الخريطة هو { $most }.
outlines-too-many-points = أقصى عدد للرؤوس في محيطات الخريطة هو { $most }. بسّطها أولًا بأداة مثل mapshaper.
outlines-too-deep = أقصى عمق لتداخل مجموعات الأشكال الهندسية هو { $most }.
outlines-stacked = عدد المحيطات المتراكبة يزيد على { $most }. أبقِ نسخة واحدة من كل مَعلم.
outlines-too-many-overlaps = أزواج الخطوط المحيطة المتداخلة أو المتقاربة هنا تزيد على { $most }. أبقِ معالم أقل، أو طبقة واحدة.
outlines-bad-gap = يجب أن تكون الفجوة عددًا لا يقل عن 0، بلا وحدة.
outlines-unknown-neighbor = يذكر العنصر «gridproof» في الملف حدودًا لـ«{ $name }»، ولا بلد بهذا الاسم. صحح الاسم هناك أو احذف الحدود.
file-other-map = هذا ملف shapefile أو KML أو GeoPackage. حوّله أولًا إلى GeoJSON: بموقع mapshaper.org، أو بالتصدير في QGIS، أو بالأمر: ⁦ogr2ogr map.geojson FILE
file-esri-json = هذا ملف Esri JSON. صدّره أو اطلبه بصيغة GeoJSON.
expected-json = نص JSON سليم عند المحرف { $column }
expected-rest-of-json = بقية نص JSON، فربما كان الملف مبتورًا
expected-feature = نص GeoJSON أو TopoJSON فيه ⁦"type"
expected-features = مجموعة فيها قائمة معالم
expected-layers = الحقل ⁦"objects" في الطوبولوجيا
expected-geometry = شكل هندسي، مثل Polygon أو MultiPolygon
expected-positions = حلقات من المواضع، كل موضع زوج من الأعداد مثل ⁦[2.35, 48.85]
expected-arcs = قوائم بأرقام أقواس أصغر من { $count }
notice-no-area =
    { $count ->
        [one] جرى تخطي مَعلم واحد لأنه نقطة أو خط أو فارغ.
       *[other] جرى تخطي { $count ->
            [zero] { $count } معالم
            [one] مَعلم واحد
            [two] مَعلمين
            [few] { $count } معالم
            [many] { $count } مَعلمًا
           *[other] { $count } مَعلم
        }، فالنقاط والخطوط والمعالم الفارغة لا مساحة لها.
    }
notice-slivers = أزواج الخطوط المحيطة التي تتحاذى دون تطابق تام: { $count }، مثل { $first } و{ $second }. وهي تُعدّ متجاورة.
notice-streets = يفصل شارع أو نهر بين كثير من هذه الخطوط المحيطة، فلا تُعدّ متجاورة. فجوة قدرها { $distance } تجعلها كذلك.
notice-overlap = أزواج البلدان المتداخلة: { $count }، مثل { $first } و{ $second }. وهي تُعدّ متجاورة.
notice-incomplete = هذه الخريطة ناقصة: أرسل خادم ArcGIS بعض معالمها فقط (exceededTransferLimit).
notice-property-renamed = في الملف المحفوظ صار اسم الخاصية «{ $old }» هو «{ $new }»، لأن gridproof يكتب خاصيته مكانها.

## Counting

noun-solutions =
    { $count ->
        [zero] حلول مثلى
        [one] حل أمثل
        [two] من الحلول المثلى
        [few] حلول مثلى
        [many] حلًا أمثل
       *[other] حل أمثل
    }
count-fact = الحلول المثلى
count-button = عدّ الحلول المثلى
count-waiting = جارٍ العد…
count-missing =
    { $error ->
        [unproven] العدد مجهول
       *[outOfReach] يتعذّر عدّها
    }
count-digits =
    عدد من { $digits ->
        [zero] { $digits } أرقام
        [one] رقم واحد
        [two] رقمين
        [few] { $digits } أرقام
        [many] { $digits } رقمًا
       *[other] { $digits } رقم
    }
count-place = الحل { $place }
count-previous = الحل السابق
count-next = الحل التالي
count-box = الألوان المتاحة
count-colorings = التلوينات
count-now-over = الآن أكثر من { $count }
count-out-of-reach = يتعذّر العد: فالعدد الدقيق يتطلب خطوات أو ذاكرة أكثر من المتاح.
count-unproven = لم يُبرهَن على أقل عدد من الألوان، فلا يمكن عدّ التلوينات المثلى. حدّد عدد الألوان الذي يجري العد به.
bad-effort = يجب أن يكون مقدار الجهد عددًا صحيحًا من 1 إلى 4,294,967,295.
count-bad-colors = يجب أن يكون عدد الألوان عددًا صحيحًا من 0 إلى 4,294,967,295.

## Friendly rooks

friendly-title = القلاع الصديقة
friendly-question = كم لونًا يمكن أن يكون لهذه القلاع، إذا وجب أن تتطابق قلاع الصف أو العمود الواحد؟
friendly-task = لوّن كل القلاع بأكبر عدد ممكن من الألوان. كل قلعتين ترى إحداهما الأخرى لهما اللون نفسه.
friendly-algorithm = دمج المجموعات
friendly-answer =
    { $rooks ->
        [0] على رقعة فارغة. ضع قلعة لتبدأ.
        [one] هو كل ما يمكن لقلعة واحدة.
       *[other] على الأكثر لتلوين { $rooks ->
            [zero] { $rooks } قلاع
            [one] قلعة واحدة
            [two] قلعتين
            [few] { $rooks } قلاع
            [many] { $rooks } قلعة
           *[other] { $rooks } قلعة
        }: لون لكل مجموعة متصلة.
    }
friendly-in-row = في الصف { $row }
friendly-in-column = في العمود { $column }
friendly-too-large-to-try =
    هذه الرقعة أكبر من أن تُلوَّن يدويًا: الحد الأقصى { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتان
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    }.
friendly-mistake = القلعتان في ⁦{ $first } و⁦{ $second } تهدد إحداهما الأخرى { $line }.
friendly-unfinished =
    بقي تلوين { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتين
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    }.
friendly-valid =
    حل صحيح: لا قلعة مهدَّدة. لكن يمكنك استخدام أكثر من { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }.
friendly-best =
    أفضل حل ممكن: { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }، ولا قلعة مهدَّدة.
friendly-hint-tied = لا يمكن الإكمال هكذا: تربط سلسلة من القلاع بين ⁦{ $first } و⁦{ $second }، فيجب أن يتفق لونهما.
friendly-hint-free = لن تبلغ هكذا أكبر عدد من الألوان: لا شيء يربط بين ⁦{ $first } و⁦{ $second }، فأعطهما لونين مختلفين.
friendly-hint-sees = القلعة ⁦{ $square } ترى ⁦{ $seen }، فيجب أن تأخذ اللون { $color } أيضًا.
friendly-hint-new = لا شيء يربط ⁦{ $square } بقلعة ملونة، فيمكن أن تأخذ لونًا جديدًا: { $color }.
friendly-too-large-to-step =
    هذه الرقعة أكبر من أن تُعرض خطوة خطوة: الحد الأقصى { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتان
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    }.
friendly-pseudocode =
    ضع كل قلعة في مجموعة وحدها
    لكل قلعتين ترى إحداهما الأخرى:
      إذا اختلفت مجموعتاهما فادمجهما
      وإلا فلا تفعل شيئًا
    أعطِ كل مجموعة لونًا خاصًا بها
friendly-step-start =
    في البداية كل قلعة وحدها: { $groups ->
        [zero] { $groups } مجموعات
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $groups } مجموعات
        [many] { $groups } مجموعة
       *[other] { $groups } مجموعة
    }.
friendly-step-merge =
    القلعتان ⁦{ $first } و⁦{ $second } ترى إحداهما الأخرى { $line }، فتنضم المجموعة { $goes } إلى المجموعة { $stays }. تبقى { $groups ->
        [zero] { $groups } مجموعات
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $groups } مجموعات
        [many] { $groups } مجموعة
       *[other] { $groups } مجموعة
    }.
friendly-step-same = القلعتان ⁦{ $first } و⁦{ $second } ترى إحداهما الأخرى { $line }، لكنهما في المجموعة { $group } أصلًا.
friendly-step-end =
    لم يبقَ أي زوج. تأخذ كل مجموعة لونًا خاصًا بها: { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }.
friendly-why-empty = لا توجد قلاع، فلا شيء يُلوَّن.
friendly-why-alone = للقلعة الواحدة لون واحد، ولا شيء تهدده.
friendly-why-choose =
    { $drawn ->
        [yes] اختر
       *[no] الخطوط أكثر من أن تُرسم. اختر
    } قلعتين لترى ما يربط بينهما.
friendly-why-choose-second = اختر الآن قلعة ثانية لمقارنتها بالقلعة ⁦{ $first }.
-friendly-rule = القلاع التي يرى بعضها بعضًا في صف أو عمود يجب أن تتفق في اللون.
friendly-why-one-group = { -friendly-rule } تربط هذه الخطوط القلاع كلها، وعددها { $rooks }، في مجموعة واحدة، فأي لون ثانٍ يشعل معركة.
friendly-why-all-apart = { -friendly-rule } لا ترى أي من هذه القلاع، وعددها { $rooks }، قلعة أخرى، فلكل منها لونها.
friendly-why-groups =
    { -friendly-rule } تربط هذه الخطوط { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتين
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    } في { $groups ->
        [zero] { $groups } مجموعات
        [one] مجموعة واحدة
        [two] مجموعتين
        [few] { $groups } مجموعات
        [many] { $groups } مجموعة
       *[other] { $groups } مجموعة
    }، وليس للمجموعة إلا لون واحد. ولا خط يصل بين مجموعتين، فلكل مجموعة لونها.
friendly-why-no-chain = لا توجد سلسلة من ⁦{ $first } إلى ⁦{ $second }. إحداهما في المجموعة { $one } والأخرى في المجموعة { $other }، ولا تشترك المجموعتان في صف أو عمود. إذن يجوز أن يختلف لونا القلعتين.
friendly-why-chain =
    { $links ->
        [one] القلعتان في ⁦{ $first } و⁦{ $second } ترى إحداهما الأخرى، فيجب أن يتفق لونهما.
       *[other] تمتد سلسلة طولها { $links } من ⁦{ $first } إلى ⁦{ $second }. كل قلعة فيها ترى التالية، فيجب أن توافقها في اللون. وهذا يفرض على الطرفين اللون نفسه.
    }

## Raging rooks

raging-title = القلاع الغاضبة
raging-question = ما أقل عدد من القلاع الإضافية يهدد كل المربعات، إذا كانت كل قلعة تهدد صفها وعمودها؟
raging-task = أضف أقل عدد ممكن من القلاع حتى لا يبقى مربع آمن.
raging-algorithm = عدّ الخطوط
raging-answer =
    { $rooks ->
        [0] مطلوبة: كل المربعات مهدَّدة أصلًا.
        [one] تكفي لتهديد كل المربعات.
       *[other] على الأقل لتهديد كل المربعات: واحدة لكل { $line ->
            [row] صف
           *[column] عمود
        } فارغ.
    }
raging-foretold = عدد القلاع الإضافية اللازمة: { $rooks }.
raging-download = حفظ القلاع الإضافية
raging-unfinished =
    { $squares ->
        [one] لم يبقَ آمنًا إلا المربع ⁦{ $square }.
        [two] بقي مربعان آمنان، أحدهما ⁦{ $square }.
        [few] بقيت { $squares } مربعات آمنة، منها ⁦{ $square }.
        [many] بقي { $squares } مربعًا آمنًا، منها ⁦{ $square }.
       *[other] بقي { $squares } مربع آمن، منها ⁦{ $square }.
    }
raging-placed =
    { $rooks ->
        [0] لم تضع أي قلعة إضافية
       *[other] وضعتَ { $rooks ->
            [zero] { $rooks } قلاع إضافية
            [one] قلعة إضافية واحدة
            [two] قلعتين إضافيتين
            [few] { $rooks } قلاع إضافية
            [many] { $rooks } قلعة إضافية
           *[other] { $rooks } قلعة إضافية
        }
    }.
raging-valid =
    حل صحيح: لا مربع آمن. لكن يمكنك ذلك بأقل من { $rooks ->
        [zero] { $rooks } قلاع إضافية
        [one] قلعة إضافية واحدة
        [two] قلعتين إضافيتين
        [few] { $rooks } قلاع إضافية
        [many] { $rooks } قلعة إضافية
       *[other] { $rooks } قلعة إضافية
    }.
raging-best =
    أفضل حل ممكن: { $rooks ->
        [zero] { $rooks } قلاع إضافية
        [one] قلعة إضافية واحدة
        [two] قلعتان إضافيتان
        [few] { $rooks } قلاع إضافية
        [many] { $rooks } قلعة إضافية
       *[other] { $rooks } قلعة إضافية
    }، ولا مربع آمن.
raging-wasted =
    { $count ->
        [one] القلعة في { $squares } لا فائدة منها.
        [two] القلعتان في { $squares } لا فائدة منهما.
       *[other] القلاع في { $squares } لا فائدة منها.
    }
raging-hint-wasted = لا يمكن الإكمال هكذا بأقل عدد من القلاع: القلعة في ⁦{ $square } لا تقرّبك من الهدف. أزلها.
raging-hint-place = كان العمود { $column } والصف { $row } فارغين، فقلعة في ⁦{ $square } تشغل خطين معًا.
raging-too-large-to-step =
    هذه الرقعة أكبر من أن تُعرض خطوة خطوة: الحد الأقصى { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتان
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    } وضلع طوله { $side }.
raging-pseudocode =
    ابدأ وكل الخطوط فارغة
    لكل قلعة، علّم صفها وعمودها
    عُدّ الصفوف الفارغة
    عُدّ الأعمدة الفارغة
    ما دام هناك صف وعمود فارغان:
      ضع قلعة عند تقاطع أول صف وعمود منها
    أجب بأصغر العددين
raging-step-start = لم يُعلَّم أي خط بعد، فكل المربعات تُعدّ آمنة.
raging-step-mark = القلعة في ⁦{ $square } تعلّم العمود { $column } والصف { $row }.
raging-step-rows =
    { $count ->
        [0] لا يبقى أي صف فارغ.
       *[other] يبقى { $count ->
            [zero] { $count } صفوف فارغة
            [one] صف فارغ واحد
            [two] صفان فارغان
            [few] { $count } صفوف فارغة
            [many] { $count } صفًا فارغًا
           *[other] { $count } صف فارغ
        }: { $lines }.
    }
raging-step-columns =
    { $count ->
        [0] لا يبقى أي عمود فارغ.
       *[other] يبقى { $count ->
            [zero] { $count } أعمدة فارغة
            [one] عمود فارغ واحد
            [two] عمودان فارغان
            [few] { $count } أعمدة فارغة
            [many] { $count } عمودًا فارغًا
           *[other] { $count } عمود فارغ
        }: { $lines }.
    }
raging-step-place = العمود { $column } والصف { $row } فارغان. قلعة واحدة في ⁦{ $square } تشغلهما معًا.
raging-step-end =
    في كل { $line ->
        [row] صف
       *[column] عمود
    } قلعة، فلا مربع آمن. { $rooks ->
        [0] لم تلزم أي قلعة إضافية
       *[other] احتجنا إلى { $rooks ->
            [zero] { $rooks } قلاع إضافية
            [one] قلعة إضافية واحدة
            [two] قلعتين إضافيتين
            [few] { $rooks } قلاع إضافية
            [many] { $rooks } قلعة إضافية
           *[other] { $rooks } قلعة إضافية
        }
    }.
raging-why-covered =
    { $line ->
        [row] في كل صف قلعة، وكل مربع يقع في صف.
       *[column] في كل عمود قلعة، وكل مربع يقع في عمود.
    } إذن لا مربع آمن.
raging-why-fewer =
    في هذه الرقعة { $rows ->
        [zero] { $rows } صفوف فارغة
        [one] صف فارغ واحد
        [two] صفان فارغان
        [few] { $rows } صفوف فارغة
        [many] { $rows } صفًا فارغًا
       *[other] { $rows } صف فارغ
    } و{ $columns ->
        [zero] { $columns } أعمدة فارغة
        [one] عمود فارغ واحد
        [two] عمودان فارغان
        [few] { $columns } أعمدة فارغة
        [many] { $columns } عمودًا فارغًا
       *[other] { $columns } عمود فارغ
    }. { $fewer ->
        [0] من دون قلعة أخرى
       *[other] تشغل القلعة صفًا واحدًا وعمودًا واحدًا على الأكثر، فمع { $fewer ->
            [zero] { $fewer } قلاع إضافية
            [one] قلعة إضافية واحدة
            [two] قلعتين إضافيتين
            [few] { $fewer } قلاع إضافية
            [many] { $fewer } قلعة إضافية
           *[other] { $fewer } قلعة إضافية
        } فقط
    } يبقى صف وعمود فارغان، ويتقاطعان في مربع آمن.
raging-why-choose = اختر قلعة إضافية لإزالتها.
raging-why-without =
    من دون هذه القلعة يعود العمود { $column } والصف { $row } فارغين، ويصبح المربع ⁦{ $square } { $others ->
        [0] آمنًا
        [one] آمنًا، ومعه مربع آخر
        [two] آمنًا، ومعه مربعان آخران
        [few] آمنًا، ومعه { $others } مربعات أخرى
        [many] آمنًا، ومعه { $others } مربعًا آخر
       *[other] آمنًا، ومعه { $others } مربع آخر
    }. وكذلك كل قلعة إضافية: لا غنى عن أي منها.
raging-why-choose-another = اختر قلعة إضافية أخرى، أو أي مربع آخر لإعادة هذه القلعة.

## Map coloring

map-title = تلوين الخرائط
map-question = ما أقل عدد من الألوان يكفي هذه الخريطة، إذا وجب أن تختلف كل دولتين بينهما حد؟
map-task = لوّن كل الدول بأقل عدد ممكن من الألوان. يجب أن تختلف ألوان الجارات.
task-within = استعمل ألوانًا لا يتجاوز عددها { $colors }. يجب أن تختلف ألوان الجارات.
map-answer-empty = في عرض البحر. ارسم دولة لتبدأ.
map-answer-alone = هو كل ما تحتاج إليه دولة واحدة.
map-answer-apart =
    يكفي: هنا { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتان
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    } بلا أي حد مشترك.
map-answer-fewest =
    على الأقل لتلوين { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }.
map-answer-enough =
    تكفي لتلوين { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }. ولا يُعرف هل يكفي عدد أقل.
map-answer-impossible =
    { $proven ->
        [yes] لا بد منها
       *[no] هي أقل ما وُجد
    }. لا تكفي أربعة، بسبب { $split ->
        [yes] الدول المجزأة
       *[no] تراكب الدول
    }.
map-answer-undecided = هي أقل ما وُجد. ولم يُحسم هل تكفي أربعة.
map-answer-past-seven =
    { $proven ->
        [yes] لازمة
       *[no] هي أقل ما وُجد
    }. على الطارة لا تُضمن كفاية سبعة إلا إذا لم تُجزَّأ أي دولة.
map-split =
    { $count ->
        [one] الدولة { $countries } مجزأة، ولأجزائها لون واحد.
        [two] الدولتان { $countries } مجزأتان، ولأجزاء كل منهما لون واحد.
       *[other] الدول { $countries } مجزأة، ولأجزاء كل منها لون واحد.
    }
map-split-on-torus = مجزأة حتى عبر الحواف: { $countries }. لأجزاء الدولة لون واحد.
map-split-notice = { $warning } الخيار pieces يجعل كل جزء دولة.
map-separate = جعل كل جزء دولة
map-too-large-to-try =
    هذه الخريطة أكبر من أن تُلوَّن يدويًا: الحد الأقصى { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتان
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }.
map-mistake = بين { $first } و{ $second } حد مشترك، ولكلتيهما اللون { $color }.
map-unfinished =
    بقي تلوين { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }.
map-best =
    أفضل حل ممكن: { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }، وكل جارتين مختلفتان في اللون.
map-valid =
    حل صحيح: كل جارتين مختلفتان في اللون. { $beaten ->
        [yes] لكن يمكنك ذلك
       *[no] ولا يُعرف هل يمكن ذلك
    } بأقل من { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }.
map-within = تم الحل: كل الجارات مختلفة، وعدد الألوان لا يتجاوز { $colors }.
map-hint-clash = لا يمكن الإكمال هكذا: { $clash } غيّر لون إحداهما.
map-hint-unknown = لا يكفي بحث سريع لمعرفة هل يمكن الإكمال هكذا.
map-hint-take-back =
    لا يمكن الإكمال { $more ->
        [yes] هكذا بأقل عدد من الألوان
       *[no] هكذا
    }. { $alone ->
        [yes] أزل لون
       *[no] قد تلزم إزالة أكثر من لون. أزل أولًا لون
    } { $country }.
map-hint-color =
    { $forced ->
        [yes] أخذت جارات { $country } كل الألوان الأخرى، فيجب أن تأخذ اللون { $color }.
       *[no] تأخذ الدولة { $country } اللون { $color }. ويظل تلوين الباقي ممكنًا بعد ذلك.
    }
map-too-large-to-step =
    هذه الخريطة أكبر من أن تُعرض خطوة خطوة: الحد الأقصى { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتان
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }.
map-greedy = الجشعة
map-backtracking = التراجعية
map-kempe = تبديلات كيمب
map-greedy-pseudocode =
    لكل دولة، بالترتيب الأبجدي:
      أعطها أصغر لون ليس عند جاراتها
      إذا أخذن الألوان الـ{ $enough } فأضف لونًا
    عُدّ الألوان
map-backtracking-pseudocode =
    خذ الدولة التالية بالترتيب الأبجدي:
      جرّب اللون التالي الذي ليس عند جاراتها
      إذا لم يوجد فالطريق مسدود:
        ارجع وألغِ آخر اختيار
    عُدّ الألوان
map-kempe-pseudocode =
    أجّل الدولة ذات أقل عدد من الجارات
    أعد الدول، بدءًا بالأخيرة:
      أعطها لونًا ليس عند جاراتها
      إذا أخذن الألوان الأربعة:
        بدّل لونين على طول سلسلة
        فإن تعذّر فخذ لون إحدى الجارات
    عُدّ الألوان
map-heawood-pseudocode =
    أجّل الدولة ذات أقل عدد من الجارات
    أعد الدول، بدءًا بالأخيرة:
      أعطها لونًا ليس عند جاراتها
      إذا أخذن الألوان الـ7 فأضف لونًا
    عُدّ الألوان
map-step-start =
    المطلوب تلوين { $count ->
        [zero] { $count } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $count } دول
        [many] { $count } دولة
       *[other] { $count } دولة
    }.
map-step-start-in-order =
    المطلوب تلوين { $count ->
        [zero] { $count } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $count } دول
        [many] { $count } دولة
       *[other] { $count } دولة
    } بالترتيب { $lettered ->
        [yes] الأبجدي، بدءًا بالأسماء ذات الحرف الواحد ثم ذات الحرفين
       *[no] الأبجدي
    }: { $countries }.
map-step-tally = قيد الاستخدام في هذه الخطوة.
map-step-aside =
    { $neighbors ->
        [zero] لم تبقَ للدولة { $country } أي جارة
        [one] بقيت للدولة { $country } جارة واحدة
        [two] بقيت للدولة { $country } جارتان
        [few] بقيت للدولة { $country } { $neighbors } جارات
        [many] بقيت للدولة { $country } { $neighbors } جارة
       *[other] بقيت للدولة { $country } { $neighbors } جارة
    }{ $fewest ->
        [yes] ، وليس لأي دولة باقية عدد أقل.
       *[no] .
    } نؤجّلها.
map-step-colors =
    { $count ->
        [one] اللون
        [two] اللونين
       *[other] الألوان
    } { $colors }
map-step-color =
    الدولة { $country } { $sees ->
        [yes] ترى { $seen }
       *[no] ليس لها جارة ملونة
    }{ $retries ->
        [yes] ، وقد جرّبت { $tried }.
       *[no] .
    } تأخذ اللون { $color }.
map-step-stuck = الدولة { $country } عالقة: لم يبقَ لها أي من الألوان الـ{ $enough }.
map-step-uncolor = تتخلى الدولة { $country } عن اللون { $color }.
map-step-swap =
    نبدّل اللونين { $first } و{ $second } في { $countries }. لا { $count ->
        [one] تجاورها
        [two] تجاورهما
       *[other] تجاورها
    } دولة أخرى بأحد هذين اللونين، فلا يقع تعارض.
map-step-double =
    { $first ->
        [yes] لا يكفي تبديل واحد، فيُجري كيمب تبديلين معًا. الأول
       *[no] الثاني
    } ينزع اللون { $freed } من { $twin } بتبديله مع { $other } في { $countries }. وهو وحده آمن.
map-step-tangled = لكن السلسلتين متجاورتان. بعد التبديلين يتطابق لون الجارتين { $countries }. هذه هي الثغرة في برهان كيمب.
swap-switch = تبديل سلاسل كيمب
swap-advice = اختر دولة، ولونًا ثانيًا من فوق الرقعة.
swap-button = تبديل
swap-same = للدولة { $name } اللون { $color } بالفعل. اختر لونًا آخر.
swap-given = لا يمكن تبديل هذه السلسلة: لون { $name } معطى.
swap-chain = سلسلة اللونين { $first } و{ $second }: { $countries }.
swap-done = تم التبديل. { $chain }
swap-no-answer = لم يُبدَّل شيء، لأن الناتج لن يكون تلوينًا أمثل.
map-step-too-long =
    لم ينتهِ العمل بعد { $steps ->
        [zero] { $steps } خطوات
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    }، فيتوقف العرض هنا.
map-step-failed = استنفدت الخوارزمية محاولاتها، ولم تجد تلوينًا بـ{ $enough } ألوان.
map-step-done =
    اكتمل التلوين باستخدام { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }.
map-step-done-poorly =
    اكتمل التلوين باستخدام { $colors ->
        [zero] { $colors } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }. لكن يمكن تلوين هذه الخريطة باستخدام { $fewest ->
        [zero] { $fewest } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $fewest } ألوان
        [many] { $fewest } لونًا
       *[other] { $fewest } لون
    }.
map-why-empty = لا توجد دول، فلا شيء يُلوَّن.
map-why-apart = لا تجاور أي دولة دولة أخرى، فيكفي لون واحد.
map-why-border = بين { $countries } حد مشترك، فلا يكفي لون واحد.
map-why-triangle = الدول { $countries } تجاور كل منها الأخريين، فتحتاج إلى 3 ألوان.
map-why-ring =
    تشكّل { $countries } حلقة من { $count ->
        [zero] { $count } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $count } دول
        [many] { $count } دولة
       *[other] { $count } دولة
    }. لو استخدمنا لونين لتناوبا حولها، وفي الحلقة الفردية توافق الدولة الأخيرة الأولى في اللون. إذن تلزم 3 ألوان.
map-why-mutual =
    الدول { $countries } متجاورة مثنى مثنى، فلا يجوز أن تتفق اثنتان منها في اللون. إذن تحتاج إلى { $count ->
        [zero] { $count } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $count } ألوان
        [many] { $count } لونًا
       *[other] { $count } لون
    }.
map-why-wheel =
    تشكّل { $ring } حلقة من { $count ->
        [zero] { $count } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $count } دول
        [many] { $count } دولة
       *[other] { $count } دولة
    }، والحلقة الفردية تحتاج إلى 3 ألوان. والدولة { $hub } تجاورها كلها، فتحتاج إلى لون رابع.
map-why-search =
    تأمّل هذه الدول وحدها، وعددها { $count }: { $countries }. بتجربة كل طرق تلوينها باستخدام { $fewer ->
        [zero] { $fewer } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $fewer } ألوان
        [many] { $fewer } لونًا
       *[other] { $fewer } لون
    } نجد دائمًا جارتين بلون واحد. إذن تحتاج إلى { $needs ->
        [zero] { $needs } ألوان
        [one] لون واحد
        [two] لونين
        [few] { $needs } ألوان
        [many] { $needs } لونًا
       *[other] { $needs } لون
    }.
map-why-found =
    عدد الألوان في التلوين المعروض { $colors }{ $proven ->
        [yes] ، فلا تلوين أفضل منه.
       *[no] . وقد نفدت خطوات البحث قبل أن يتبيّن هل يمكن الاكتفاء بعدد { $needed }.
    }
map-why-so-far = عدد الألوان في التلوين المعروض { $colors }. ولم يتبيّن بعد هل يمكن الاكتفاء بعدد { $needed }.
map-why-pieces =
    هنا تتكون { $count ->
        [one] الدولة
        [two] الدولتان
       *[other] الدول
    } { $countries } من عدة أجزاء، وقد أُبرزت محيطاتها.
map-why-theorem = { $found } تبقى مبرهنة الألوان الأربعة صحيحة: فهي لا تتناول إلا الدول المكوَّنة من قطعة واحدة.

## Given colors, and new puzzles

legend-given = لون معطى
given-task = لوّن الباقي بالألوان من 1 إلى 4 بحيث يختلف كل جارين. يدل القفل على لون معطى.
given-answer =
    لتلوين { $countries ->
        [zero] { $countries } دول
        [one] دولة واحدة
        [two] دولتين
        [few] { $countries } دول
        [many] { $countries } دولة
       *[other] { $countries } دولة
    }، مع الحفاظ على الألوان المعطاة.
given-answer-failed =
    قيد الاستخدام هنا، لكن { $proven ->
        [yes] لا يوجد تلوين بأربعة يحافظ على الألوان المعطاة
       *[no] لم يُحسم هل تكفي أربعة مع الحفاظ على الألوان المعطاة
    }.
given-outlook =
    { $left ->
        [none] لا يوجد تلوين بأربعة ألوان يحافظ على الألوان المعطاة.
        [one] يوجد تلوين واحد فقط يحافظ على الألوان المعطاة.
        [many] يوجد أكثر من تلوين يحافظ على الألوان المعطاة.
       *[unknown] لم يتبيّن بالبحث عدد التلوينات التي تحافظ على الألوان المعطاة.
    }
given-inexact-border =
    { $clash ->
        [yes] لـ{ $first } و{ $second } اللون المعطى نفسه، لكنهما متجاوران وإن لم تتطابق خطوطهما تمامًا. ربما خلت من هذه الحدود خريطةٌ حفظها إصدار أقدم من gridproof. غيّر لونًا معطى أو أزل الحدود في وضع التحرير.
       *[no] لا يوافق الألوانَ المعطاة أيُّ تلوين بعد أن صارت الخطوط غير المتطابقة متجاورة، مثل { $first } و{ $second }. ربما خلت من هذه الحدود خريطةٌ حفظها إصدار أقدم من gridproof. غيّر لونًا معطى أو أزل الحدود في وضع التحرير.
    }
given-solved = حُلّ اللغز! كل جارتين مختلفتان في اللون، والألوان المعطاة كما هي.
given-why-four = عند وجود ألوان معطاة، يكون اللعب بأربعة ألوان.
given-why-clash = بين { $countries } حد مشترك، وقد أُعطيتا اللون نفسه.
given-why-search = بتجربة كل طرق إكمال الباقي بأربعة ألوان نجد دائمًا جارتين بلون واحد.
given-no-steps =
    { $kempe ->
        [yes] تبديلات كيمب ستغيّر الألوان المعطاة. اختر خوارزمية أخرى.
       *[no] لا يوجد تلوين يحافظ على الألوان المعطاة، فلا خطوات تُعرض.
    }
given-switch = تثبيت ألوان
given-advice = اختر لونًا ثم دولة لتثبيته فيها. كرّر ذلك لفك التثبيت.
given-clear = فك تثبيت الكل
given-done = تم
clues-need-four = لم يُعثر على تلوين لهذه الخريطة بأربعة ألوان، فلا تصلح لغزًا.
clues-none =
    لم يُعثر على لغز { $level ->
        [easy] سهل
        [medium] متوسط
       *[hard] صعب
    } في هذه الخريطة. يتطلب ذلك مزيدًا من الدول المتجاورة.
fresh-new = لغز جديد
fresh-next = اللغز التالي
fresh-make = تحويل إلى لغز
fresh-level = المستوى
fresh-easy = سهل
fresh-medium = متوسط
fresh-hard = صعب
fresh-seed-button = لغز من بذرة…
fresh-seed-about = إذا لم تتغير البذرة والمستوى والمقاس، نتج اللغز نفسه دائمًا.
try-pencil = قلم رصاص
try-hint-more = اضغط «تلميح» مرة أخرى للمزيد.
fresh-size = المقاس
advanced = خيارات متقدمة
lesson-look = انظر إلى { $country }. ما ألوان جاراتها؟
lesson-look-at-several = انظر إلى { $countries }. ما الألوان الباقية لكل دولة؟
lesson-one-left = لجارات { $country } الألوان { $seen }. فلا يبقى إلا اللون { $color }.
lesson-pair = الدولتان { $first } و{ $second } جارتان، ولم يبقَ لهما إلا اللونان { $pair }. ستأخذان اللونين معًا، فلا يمكن للدولة { $country } التي تجاورهما أن تأخذ أيًا منهما.
lesson-forced = تأخذ { $country } اللون { $color }
lesson-chain = افترض أن { $first } لا تأخذ اللون { $color }. عندئذ تفرض كل دولة لون التالية: { $forced }. إذن تأخذ { $first } أو { $last } اللون { $color }، فلا يمكن أن تأخذه { $country } التي تجاورهما.
lesson-move = إذن تأخذ { $country } اللون { $color }.

## Checking an answer

review-button = تحقق من إجابتي
review-about = الصق إجابتك أو افتح ملفها: عدد، أو كل ما حسبه برنامجك. تبقى الرقعة كما هي.
review-field = إجابتك
review-file = اختيار ملف…
review-submit = تحقق
review-empty = هذه الإجابة فارغة، فلا شيء يُتحقق منه. تبقى علاماتك على الرقعة كما هي.
review-waiting = لم تُحل الرقعة بعد. حاول مجددًا بعد لحظة.
review-pasted = هل «{ $text }» إجابتك أم رقعة أخرى؟
review-pasted-check = هذه إجابتي، تحقق منها
review-pasted-open = هذه رقعة، افتحها
review-number-right = { $number } هو الإجابة الصحيحة.
review-last-three = هذه آخر ثلاثة أرقام من الإجابة فقط. اكتب العدد كاملًا.
review-number-unproven = { $number } هو أفضل ما وُجد، لكن لم يُبرهَن على أنه الإجابة.
review-number-wrong =
    { $number } ليس { $proven ->
        [yes] الإجابة الصحيحة
       *[no] أفضل ما وُجد
    }.
review-off-board = المربع ⁦{ $square } خارج هذه الرقعة ذات المقاس { $size }.
review-other-size = شبكة الإجابة لا تطابق مقاس الرقعة، وهو { $size }.
review-occupied = توجد قلعة في ⁦{ $square } أصلًا.
review-no-rook = لا توجد قلعة في ⁦{ $square }.
review-no-country = ليس في هذه الخريطة دولة باسم «{ $name }».
review-colored-sea = المربع ⁦{ $square } بحر، فلا لون له.
review-two-colors = يوجد لونان مختلفان عند { $name }.
review-for-one = الأولى في { $name }.
review-clash = بين { $first } و{ $second } حد مشترك، ولهما اللون نفسه.
review-blank =
    { $count ->
        [one] الدولة
        [two] الدولتان
       *[other] الدول
    } { $countries } بلا لون.
review-fifth-color = للدولة { $name } لون خامس، والخريطة ذات الألوان المعطاة تُلعب بأربعة.
review-fifth-needless = للدولة { $name } لون خامس، وأربعة ألوان تكفي لهذه الخريطة.
review-color-needless = للدولة { $name } لون زائد: يكفي هذه الخريطة { $enough }.
review-given-changed =
    أُعطيت { $first } و{ $second } { $same ->
        [yes] اللون نفسه، لكنهما مختلفتان
       *[no] لونين مختلفين، لكنهما متفقتان
    } في هذه الإجابة.
answer-bad-json = نص JSON هذا ليس نتيجة بالصيغة التي يخرجها gridproof.
answer-unreadable = لا يمكن قراءة هذا على أنه إجابة لهذه اللوحة. أعطِ عددًا أو شبكة كاملة أو جدولًا.
expected-colored-rook = عمود وصف ولون، مثل ⁦"3 5 red"
expected-colored-country = دولة ولونها، مثل ⁦"Ohio, red"

## The element: modes and their controls

mode = الوضع
mode-edit = تحرير
mode-answer = الحل
mode-why = لماذا؟
mode-steps = الخطوات
mode-try = جرّب
tools = الأداة
country = الدولة
country-new = دولة جديدة
country-named = الدولة { $name }
countries = الدول
steps-algorithm = الخوارزمية
steps-pseudocode = شبه الشيفرة
steps-back = السابق
steps-play = تشغيل
steps-pause = إيقاف
steps-forward = التالي
steps-slider = الخطوة
steps-tally = { $step } من { $last }
try-hint = تلميح
try-start-over = من البداية
try-reveal = كشف الحل
try-reveal-warning = إذا رأيت الحل فلن تُحتسب هذه المهمة منجزة.
try-unreveal = العودة إلى محاولتي
color = اللون
color-numbered = اللون { $color }
colors = الألوان

## The element: around the board and the answer

canvas-label = { $introduction } تحرّك بالأسهم، واضغط علامة الاستفهام لعرض المفاتيح.
advice-distant = انقر للتكبير، واسحب للتحريك.
advice-distant-colors = اختر دولة لتلوينها. الدولة الصغيرة تُكبَّر أولًا.
pointed-outcome = بعد النقر: { $number } { $unit }
invite-rook = ضع قلعة هنا
invite-country = اسحب هنا لرسم دولة
finger-pans = اسحب للتحريك
finger-draws = اسحب للرسم
view = العرض
view-zoom-in = تكبير
view-zoom-out = تصغير
view-whole = الرقعة كلها
graph-button = المخطط
graph-of-map = كل رأس دولة، وكل ضلع حدود. اسحب رأسًا لتحريكه.
graph-of-rooks = الصفوف يسارًا والأعمدة يمينًا. كل رخ ضلع: اختر صفه ثم عموده.
graph-too-large-map = هذا المخطط أكبر من أن يُرسم. الحد الأقصى للدول { $countries } وللحدود { $borders }.
graph-too-large-rooks = هذا المخطط أكبر من أن يُرسم. الحد الأقصى لطول الضلع { $side } وللرخاخ { $rooks }.
graph-line =
    { $line ->
        [row] الصف
       *[column] العمود
    } { $number }
graph-line-empty =
    { $line ->
        [row] الصف
       *[column] العمود
    } { $number }، بلا رخ.
graph-line-joined =
    { $line ->
        [row] الصف { $number }، متصل بالأعمدة { $others }.
       *[column] العمود { $number }، متصل بالصفوف { $others }.
    }
wrap-switch = وصل الحواف: طارة
wrap-only-grids = لا توصل الحواف إلا في خريطة على شبكة.
notice-almost-wrap = السطر { $line } تعليق فقط، فالخريطة مستوية. لوصل حوافها اكتب «# wrap» في سطر وحده.
wrap-doughnut = الخريطة على كعكة حلقية
wrap-turn = تدوير الكعكة
view-go-to = انتقال…
legend = دليل الرموز
loading = جارٍ تحميل الرقعة…
loading-named = جارٍ تحميل { $name }…
working = جارٍ العمل على الرقعة…
solving = جارٍ الحل…
not-solved = لم تُحل بعد.
search-longer = البحث لمدة أطول
search-open = استنفد البحث خطواته.
search-stopped = أُوقف البحث.
solve = إيجاد الحل
challenge = التحدي
challenge-met = نجحت في التحدي!
challenge-met-spoken = نجحت في التحدي.
condition-met = متحقق:
condition-unmet = غير متحقق:
skipped-question = هل هذا كله جزء من الرقعة؟
skipped-keep = إبقاء كل الصفوف والأعمدة
paste-doubtful = لا يبدو «{ $text }» رقعة، فبقيت رقعتك كما هي.
paste-anyway = فتحه على أي حال

## The element: buttons and dialogs

undo = تراجع
undo-waits = عدت إلى الرقعة السابقة كما تركتها. يتوقف التراجع هنا.
undo-further = التراجع عن آخر تعديل فيها
redo = إعادة
lost-rooks = عدد القلاع التي اقتطعها الحجم الجديد: { $count }. يعيد التراجع الرقعة كاملة.
lost-countries = اقتطع الحجم الجديد أرضًا من { $countries }. يعيد التراجع الخريطة كاملة.
lost-layer = تخص تعديلاتك الطبقة «{ $layer }»، وليست في هذه الطبقة. يعيدها التراجع.
lost-givens = لهذا اللغز ألوانه المعطاة الخاصة. يعيد التراجع الألوان السابقة.
lost-marks = عدد علاماتك التي أزالتها هذه الخطوة من «جرّب»: { $count }. يعيدها التراجع.
clear = مسح
random = عشوائي
open-file = فتح…
more = المزيد
more-board = الرقعة
cancel = إلغاء
close = إغلاق
dismiss = تجاهل
save-text = حفظ في ملف نصي
patterns = نقوش
match-case = مطابقة حالة الأحرف
resize-button = تغيير المقاس…
resize-title = تغيير مقاس الرقعة
resize-columns = الأعمدة
resize-rows = الصفوف
resize-submit = تغيير
random-button = عشوائي بعدد أو بذرة…
random-title = رقعة عشوائية
random-about = إذا لم تتغير البذرة والمقاس، نتجت الرقعة نفسها دائمًا.
random-seed = البذرة
random-submit = إنشاء
random-bad-seed = البذرة عدد صحيح، مثل 42.
random-count =
    { $map ->
        [yes] الدول (اختياري)
       *[no] الرخاخ (اختياري)
    }
random-bad-count = في هذه الرقعة يجب أن يكون العدد صحيحًا من 1 إلى { $most }.
go-to-button = الانتقال إلى مربع…
go-to-title = الانتقال إلى مربع
go-to-field = العمود والصف
go-to-submit = انتقال
go-to-bad-square = اكتب العمود ثم الصف، مثل ⁦3 7.
as-text-show = عرض النص…
as-text-edit = تحرير النص…
as-text-title = نص الرقعة
as-text-too-long = هذه الرقعة أطول من أن تُعرض هنا.
as-text-submit = تطبيق
export-button = تصدير أو طباعة…
export-title = تصدير أو طباعة
export-solved = مع الحل
export-about = من دون الحل تكون الصورة ورقة عمل. وهي تعرض الجزء الظاهر من الرقعة.
export-print = طباعة
export-print-forbidden = لا تسمح هذه الصفحة بالطباعة. صدّر صورة بدلًا من ذلك.
export-unsolved = الحل غير جاهز بعد. انتظره، أو صدّر من دونه.
export-explained = مع علامات «لماذا؟»
export-labels = على الدول
export-names = الأسماء
export-numbers = أرقام مع مفتاح
export-no-labels = لا شيء
export-preview = معاينة الصورة
palette-button = الألوان…
palette-default = قياسية
palette-pastel = هادئة
palette-bold = زاهية
palette-earth = ترابية
palette-gray = رمادية
palette-own = ألوانك الخاصة
palette-bad-color = «{ $text }» ليس لونًا ست عشريًا. اكتب ألوانًا مثل e67e38 تفصل بينها فواصل.
palette-repeats = اللون { $text } مكرر، فيبدو الجيران متشابهين.

## Pictures

picture-no-countries = لم يُعثر على دول في هذه الصورة. الدولة مساحة تحيط بها خطوط، أو مساحة بلون موحّد.
picture-no-map = لا تبدو هذه الصورة خريطة. الدولة مساحة تحيط بها خطوط، أو مساحة بلون موحّد.
picture-too-many-areas = عدد المساحات في هذه الصورة يتجاوز الحد، وهو { $areas }. قُصّها أو استخدم صورة أقل تفصيلًا.
picture-too-large = أبعاد هذه الصورة ⁦{ $width } × { $height } بكسل، والحد الأقصى { $megapixels } ميغابكسل. احفظ نسخة أصغر.
picture-wrong-length = تحتاج الصورة إلى بكسل واحد على الأقل، وأربعة بايتات لكل بكسل: الأحمر والأخضر والأزرق وألفا.
picture-broken = هذه الصورة تالفة، أو بصيغة لا يقرؤها هذا المتصفح. احفظها من جديد بصيغة PNG أو JPEG.
picture-broken-because = هذه الصورة تالفة أو مبتورة: { $cause }
picture-other-format = هذه الصورة ليست PNG ولا JPEG. احفظها بإحدى الصيغتين، أو افتحها في الورشة.
picture-not-decoded = هذا ملف صورة. فكّ ترميزه ومرّر بكسلاته، مثل كائن ImageData فيه width وheight وdata.
picture-finding = جارٍ البحث عن الدول…
picture-title = من صورة إلى خريطة
picture-about = انقر على مساحة لتحويلها من بحر إلى دولة، أو العكس.
picture-about-marks = إذا حُسبت دولة صغيرة كتابةً فانقر عليها.
picture-keys = الدول في الصورة. تنقلك الأسهم من مساحة إلى أخرى، ويحوّل مفتاح المسافة المساحة إلى بحر أو دولة.
picture-count =
    { $count ->
        [zero] { $count } دول
        [one] دولة واحدة
        [two] دولتان
        [few] { $count } دول
        [many] { $count } دولة
       *[other] { $count } دولة
    }
picture-legend-country = دولة
picture-legend-sea = بحر
picture-legend-mark = كتابة
picture-area-country = المساحة { $number } من { $count }، على بعد { $across }% من اليسار و{ $down }% من الأعلى: دولة.
picture-area-sea = المساحة { $number } من { $count }، على بعد { $across }% من اليسار و{ $down }% من الأعلى: بحر.
picture-area-mark = المساحة { $number } من { $count }، على بعد { $across }% من اليسار و{ $down }% من الأعلى: كتابة.
picture-threshold = العتبة
picture-threshold-about = اخفضها إذا أُغفل خط، وارفعها إذا عُدّت البقع خطوطًا.
picture-accept = استخدام هذه الخريطة

## The element: each key, and what it does

fullscreen = ملء الشاشة
fullscreen-exit = إنهاء ملء الشاشة
keys-button = المفاتيح…
copy = نسخ
copy-done = تم النسخ.
copy-selected = النص محدد. انسخه بالضغط على ⁦{ $command } + C.
keys-title = المفاتيح
key-arrows = الأسهم
key-arrows-does = تحريك المؤشر
key-page = ⁦Page Up، ⁦Page Down
key-page-does = الانتقال عشرة صفوف
key-ends = ⁦Home، ⁦End
key-ends-does = الانتقال إلى طرفي الصف
key-jump = ⁦] و ⁦[
key-jump-does = القفز إلى القلعة أو الدولة التالية، أو السابقة
key-go-to = /
key-go-to-does = الانتقال إلى مربع
key-click = ⁦Enter أو المسافة
key-click-does = النقر عند المؤشر؛ وللمستطيل أو القطع نقرة عند كل طرف
key-drag = ⁦Shift + الأسهم
key-drag-does = السحب، للرسم أو القطع
key-escape = Esc
key-escape-does = إلغاء السحب الجاري
key-letter = حرف
key-letter-does = طلاء تلك الدولة بالفرشاة
key-digit = رقم
key-digit-does = اختيار ذلك اللون، في «جرّب»
key-help = ⁦H و ⁦P
key-help-does = طلب تلميح؛ أخذ قلم الرصاص أو تركه
key-step = ⁦, و ⁦.
key-step-does = الخطوة السابقة والتالية، في «الخطوات»
key-zoom = ⁦+ و ⁦-
key-zoom-does = التكبير والتصغير؛ وكذلك ⁦{ $command } + عجلة الفأرة
key-whole = *
key-whole-does = عرض الرقعة كلها
key-pan = المسافة + السحب
key-pan-does = تحريك العرض
key-undo =
    { $system ->
        [apple] ⁦⌘ + Z، ⁦Shift + ⌘ + Z
       *[other] ⁦Ctrl + Z، ⁦Ctrl + Y
    }
key-undo-does = التراجع والإعادة
key-paste = ⁦{ $command } + V
key-paste-does = لصق رقعة
key-list = ?
key-list-does = عرض هذه المفاتيح

## The element: what can go wrong

problem-in = { $name }: { $problem }
problem-with-advice = { $problem } { $advice }
fault = حدث خطأ داخل gridproof. رقعتك كما كانت.
too-old = هذا المتصفح أقدم من أن يشغّل gridproof، إذ يلزم ⁦Chrome 111 أو ⁦Safari 16.4 أو ⁦Firefox 119 أو أحدث.
no-webassembly = تحتاج هذه الرقعة إلى WebAssembly، وقد عطّله هذا المتصفح أو هذه الصفحة.
no-puzzle = تحتاج هذه الرقعة إلى السمة puzzle بإحدى القيم: ⁦{ $others } أو { $last }.
unknown-mode = لا يوجد وضع باسم «{ $name }». استخدم edit أو why أو steps أو try.
size-attribute = السمة size
not-a-board = يجب أن تكون الرقعة سلسلة نصية أو Uint8Array.
file-too-large = أقصى حجم للملف { $megabytes } ميغابايت.
file-unreadable = تعذّرت القراءة. هل هذا مجلد، أم نُقل من مكانه؟
fetch-status = ردّ الخادم بالخطأ { $status }.
fetch-from-disk = لا يُسمح لصفحة مفتوحة من القرص بقراءة ملفات أخرى. ضع الرقعة داخل العنصر.
fetch-failed = تعذّر الجلب. إما أن الشبكة مقطوعة، وإما أن هذه الصفحة أو ذلك الخادم لا يسمح به.
-inner-text-advice = ضع الرقعة في السمة value، مثل ⁦value='["AAB", "C.B"]'، أو انسخ الشيفرة من «مشاركة».
inner-text-joined = هذه الرقعة في سطر واحد، ولا يمكن تمييز صفوفها. تدمج Pandoc وVue وJSX الأسطر. { -inner-text-advice }
inner-text-changed = ربما غيّرت هذه الصفحة نص الرقعة. { -inner-text-advice }
inner-text-formatted = عدّت هذه الصفحة جزءًا من الرقعة تنسيقًا. { -inner-text-advice }

## An activity, as a learner sees it

activity-tasks = المهام
activity-task =
    المهمة { $number }{ $done ->
        [yes] ، منجزة
        [missing] ، العمل مفقود
       *[no] {""}
    }
activity-at = المهمة { $number } من { $total }
activity-done = المنجز { $done } من { $total }
activity-missing-count = المفقود { $count }
activity-back = السابق
activity-next = التالي
activity-leave = الطالب التالي
activity-who = من يعمل الآن؟
activity-start = ابدأ
activity-owner = عمل { $name }
activity-name-taken = على هذا الجهاز عمل باسم { $name }. إن كان عملك فتابعه أدناه، وإلا فأضف شيئًا إلى اسمك.
activity-earlier = أو تابع عملك على هذا الجهاز:
activity-unnamed = بلا اسم بعد
activity-continue = متابعة
activity-bring = تابع من ملف أو رمز سلّمته
activity-bring-file = اختر ملفك…
activity-bring-code = أو الصق رمزك
activity-bring-open = فتح الرمز
activity-other-activity = هذا التسليم لنشاط «{ $activity }»، ومهامه مختلفة.
activity-other-attempt = هذا التسليم من محاولة أخرى أو من طالب آخر.
activity-revealed = كُشف الحل، فلن تُحتسب هذه المهمة منجزة.
activity-stays-done = تبقى هذه المهمة منجزة. الرقعة التي أنجزتها بها محفوظة لتسليمك.
activity-show-solution = عرض تلك الرقعة
activity-missing = عملك في هذه المهمة مفقود هنا، إذ لم تستطع منصة التعلم حفظه. تبقى الدرجة التي نلتها. استخدم المتصفح الذي عملت فيه، أو افتح تسليمك أدناه، أو أعد حل المهمة.
activity-not-stored = لا تستطيع هذه الصفحة حفظ عملك، وسيضيع إذا أعدت تحميلها. سلّمه قبل أن تغادر.
activity-partly-sent = وصلت درجتك إلى منصة التعلم، لكنها لا تتسع لرقعك كلها. لتتابع على جهاز آخر، سلّم عملك واحتفظ بالملف.
activity-not-sent = لم يصل آخر عملك ودرجتك إلى منصة التعلم. أبقِ هذه الصفحة مفتوحة، فهي تواصل المحاولة.
activity-course-closed = لا تستقبل منصة التعلم درجات من هذه الصفحة. افتح النشاط من مقررك مرة أخرى في هذا المتصفح.
activity-course-unknown = لم يحدد نظام المقرر هويتك، فلن يُحتسب شيء مما تعمله هنا في درجتك. افتح النشاط من مقررك مرة أخرى.
activity-no-credit = فتحت منصة التعلم هذا النشاط للاطلاع فقط. لا يُحفظ ما تفعله هنا ولا يغيّر درجتك.
hand-in = تسليم
hand-in-name = اسمك
hand-in-needs-name = اكتب اسمك أولًا.
hand-in-whose = هذا عمل { $owner }. هل { $name } هو الشخص نفسه؟
hand-in-name-taken = هذا عمل { $owner }. على هذا الحاسوب عمل آخر باسم { $name }، فهذا الاسم مستخدم.
hand-in-former-names = سابقًا: { $names }
hand-in-same-person = نعم، صحّح اسمي
hand-in-other-person = لا، أبدأ عملي الخاص
hand-in-make = أعطني رمزي
hand-in-about = لم يُرسل شيء بعد. أعطِ معلمك الملف أو الرمز، ففي كل منهما عملك.
hand-in-reported = وصلت درجتك إلى منصة التعلم. إذا طلب معلمك رقعك فأرسل الملف أو الرمز.
hand-in-code = الرمز
hand-in-copy = نسخ الرمز
hand-in-download = تنزيل الملف
hand-in-none = ليس فيه أي تسليم.
hand-in-damaged = هذا التسليم تالف، وربما اقتُطع جزء منه.
hand-in-too-new = يحتاج هذا التسليم إلى إصدار أحدث من gridproof.
hand-in-too-large = حجم هذا العمل أكبر من { $megabytes } ميغابايت، وهو الحد الأقصى للتسليم.

## The site's pages. Ids with the prefixes from here to the command line stay out of gridproof.js.

# The language's name for itself, in the language menu.
page-language-name = العربية
page-not-loaded = تعذّر تحميل جزء من gridproof. تحقق من اتصالك وحاول مجددًا.
page-language = اللغة
page-site = الموقع
page-puzzles = الألغاز
page-playground = الورشة
# The lessons are in English only, which any other language should say here.
page-lessons = الدروس (EN)
page-for-activities = هذا يخص نشاطًا. الصقه في صفحة الأنشطة.
page-examples = أمثلة
page-boards = الرقع
page-menu = الدروس والمزيد
page-export = تصدير…
page-challenges = التحديات
page-last-unreadable = تعذّرت قراءة رقعتك الأخيرة، فإليك مثالًا بدلًا منها.
page-answer-for = هذا هو حل «{ $title }».
page-open-in = فتح هذه الرقعة في «{ $title }»
# The links must keep their order.
page-downloads = نزّل <a>الورشة في ملف واحد يعمل دون اتصال</a>، أو <a>شيفرة التضمين</a>، أو <a>10,000 قلعة مولَّدة</a> لتجربتها بزر «فتح». ولشيفرات الآخرين التي يستخدمها gridproof <a>تراخيصها الخاصة</a>.
page-credits = «القلاع الصديقة» هي مسألة FriendlyRooks من TopCoder. و«القلاع الغاضبة» مسألة على موقع Brilliant. و«تلوين الخرائط» بهذه الصيغة مسألة من مسابقة Perl golf عام 2002.

## Links

link-heading = رقعة من gridproof
link-board-name = رقعة مشارَكة
link-missing = ليس في هذا العنوان رقعة. انسخ شيفرة iframe من «مشاركة».
link-damaged = هذا الرابط تالف؛ ربما بُتر جزء منه.
link-too-new = يحتاج هذا الرابط إلى إصدار أحدث من gridproof.
link-too-large = رقعة هذا الرابط تتجاوز بعد فك ضغطها الحد الأقصى، وهو 8 ميغابايت.
link-no-example = لا يوجد مثال باسم «{ $name }».
link-refused = { $reason } بقيت رقعتك كما هي.

## Share

share-button = مشاركة…
share-title = مشاركة هذه الرقعة
share-field =
    { $field ->
        [element] لصفحة ويب أو شريحة عرض
        [iframe] لمنصة تعليمية (iframe)
       *[link] الرابط
    }
share-copy-field =
    { $field ->
        [element] نسخ العنصر
        [iframe] نسخ iframe
       *[link] نسخ الرابط
    }
share-as-puzzle = لغزًا للحل
share-as-it-is = كما هي على الشاشة
share-readonly = رقعة للقراءة فقط
share-plain = أدوات تحكم أقل
share-code = التضمين في صفحة أو مقرر
share-page = تنزيل هذه الرقعة في صفحة HTML واحدة
share-with-task = تنزيلها مع نص المهمة
share-preview = معاينة
share-long-link = هذا الرابط طويل، وقد تبتره بعض برامج البريد والمحادثة.
share-too-large = هذه الرقعة أكبر من أن يتسع لها رابط. أرسلها في ملف.
share-only-here = هذه النسخة من gridproof على حاسوبك، فلا يعمل الرابط والشيفرات إلا هنا. أما صفحة HTML فتعمل في أي مكان.
share-needs-site = تحتاج الشيفرات إلى بقية موقع gridproof بجانب هذا الملف.
share-not-in-link = من دون بقية الموقع لا تسري هذه الخيارات على الرابط.
share-link-is-bare = مع هذه الخيارات يعرض الرابط الرقعة وحدها.
share-needs-editing = يُنجز التحدي بتغيير الرقعة، فلا يمكن أن تكون للقراءة فقط.

## The editor of a challenge

editor-button = تحويل إلى تحدٍّ…
editor-title = تحويل إلى تحدٍّ
editor-about = يبدأ المتعلمون من الرقعة المعروضة ويغيّرونها حتى تتحقق كل الشروط. والبرنامج هو الحَكَم. شارك التحدي كأي رقعة.
editor-prompt = نص المهمة
editor-relation = المقارنة
editor-exactly = بالضبط
editor-least = على الأقل
editor-most = على الأكثر
editor-number = العدد
editor-measure = المعدود
editor-remove = إزالة
editor-add = إضافة شرط
editor-end = إنهاء التحدي
editor-submit = اعتماد التحدي

## My boards

boards-title = رقعي
boards-search = ابحث عن رقعة أو دولة أو منطقة
boards-found = النتائج: { $count }. مفتاح الإدخال يفتح { $name }.
boards-not-found = لا نتائج عن «{ $query }». لتلوين خريطة من عندك أغلق هذه النافذة، واضغط «فتح…»، واختر ملف GeoJSON أو صورة.
boards-none = لا شيء بعد. تظهر الرقعة هنا تلقائيًا متى رسمت عليها أو فتحتها من ملف.
boards-not-stored = لا يحفظ هذا المتصفح عملك: مساحة تخزينه ممتلئة أو محظورة. قبل أن تغادر، استخدم «تنزيل الكل» في «رقعي».
boards-failed = لم ينجح ذلك: مساحة تخزين هذا المتصفح ممتلئة أو محظورة.
boards-copied = عُدّلت هذه الرقعة في علامة تبويب أخرى أيضًا، فحُفظت نسختك باسم «{ $name }».
boards-came-back = كانت «{ $name }» محذوفة. وقد عدّلتها، فعادت إلى «رقعي».
boards-kept-whole = هذه رقعة جديدة. تبقى «{ $name }» كاملة في «رقعي».
boards-unnamed = رقعة { $size }
boards-summary = { $title }: { $answer }
boards-answer = { $number } { $unit }
boards-trying = قيد المحاولة
boards-unreadable = تعذّرت قراءة هذه الرقعة.
boards-picture = صورة { $name }
boards-shown = معروضة الآن
boards-open = فتح
boards-rename = إعادة تسمية
boards-name = الاسم
boards-duplicate = إنشاء نسخة
boards-copy-name = { $name } (نسخة)
boards-made = أُنشئت «{ $name }».
boards-delete = حذف
boards-deleted = حُذفت «{ $name }».
boards-deleted-shown = تبقى على الشاشة حتى تغادر أو تعيد التحميل، وتعود إن عدّلتها.
boards-deleted-list = المحذوفات ({ $count })
boards-put-back = استرجاع
boards-empty = إفراغ…
boards-empty-warning = ستزول الرقع المحذوفة نهائيًا.
boards-no-room = لا مساحة لحفظ «{ $name }» في المحذوفات.
boards-spared = لم يُحذف ما استُرجع في هذه الأثناء: { $names }.
boards-erase = حذف نهائي
boards-keep = إبقاء
boards-download = تنزيل الكل
boards-gathering = جارٍ جمع الرقع…
boards-incomplete = هذه النسخة الاحتياطية ناقصة.
boards-activities-left-out = ليست فيها أنشطتك وتسليماتها، فقد تعذّرت قراءتها أو هي أكبر من أن يسعها ملف واحد.
boards-not-listed = تعذّرت قراءة الرقع المحفوظة في هذا المتصفح.
boards-file-made =
    في الملف { $count ->
        [zero] { $count } رقع
        [one] رقعة واحدة
        [two] رقعتان
        [few] { $count } رقع
        [many] { $count } رقعة
       *[other] { $count } رقعة
    }.
boards-quoted = «{ $name }»
boards-left-out = استُبعد ما تعذّرت قراءته أو تجاوز حد 500 ميغابايت: { $names }.
boards-restore = استعادة من ملف…
boards-reading = جارٍ قراءة الملف…
boards-restored =
    استُعيدت { $count ->
        [zero] { $count } رقع
        [one] رقعة واحدة
        [two] رقعتان
        [few] { $count } رقع
        [many] { $count } رقعة
       *[other] { $count } رقعة
    }.
boards-with-activities = عدد الأنشطة المرفقة: { $count }.
boards-activities-restored = عدد الأنشطة المسترجعة: { $count }.
boards-present =
    الموجود من قبل: { $count ->
        [zero] { $count } رقع
        [one] رقعة واحدة
        [two] رقعتان
        [few] { $count } رقع
        [many] { $count } رقعة
       *[other] { $count } رقعة
    }.
boards-dated-name = { $name } ({ $date })
boards-older = أقدم مما لديك هنا، وقد أُضيف إلى جانبه: { $names }.
boards-newer = أحدث مما لديك هنا، وقد أُضيف إلى جانبه: { $names }.
boards-unreadable-names = تعذّرت قراءة ما يلي: { $names }.
boards-file-other = هذا الملف ليس من «تنزيل الكل». لفتح رقعة واحدة، استخدم «فتح…».
boards-file-damaged = ملف الرقع هذا تالف؛ ربما بُتر جزء منه.
boards-file-too-new = يحتاج ملف الرقع هذا إلى إصدار أحدث من gridproof.
boards-file-too-large = أقصى حجم لملف الرقع 500 ميغابايت.

## Examples

example-four-camps = أربعة معسكرات
example-two-groups = مجموعتان
example-one-row = صف واحد
example-chain = سلسلة
example-cross = تقاطع
example-empty = رقعة فارغة
example-rooks-10000 = 10,000 قلعة (مولَّدة)
example-open-fields = حقول مكشوفة
example-sample = رقعة اللغز الأصلية ⁦4×4
example-continent = قارة صغيرة
example-nine-countries = تسع دول
example-island = جزيرة
example-island-with-caps = جزيرة بقبعات
example-provinces = 26 مقاطعة
example-odd-wheel = عجلة فردية
example-greedy-trap = فخ للخوارزمية الجشعة
example-split-needs-five = دول مجزأة تحتاج إلى خمسة
example-united-states = الولايات المتحدة
example-april-fools = كذبة أبريل من غاردنر
example-errera = عقدة إريرا
example-kittell = عقدة كيتل
example-spirals = أربعة لوالب
example-seven-neighbors = سبع جارات على طارة
example-voronoi = 100,000 دولة (مولَّدة)

## Ready challenges

example-strangers = غرباء
example-strangers-prompt = ضع 5 قلاع بحيث يمكن أن يكون لكل منها لونها الخاص.
example-three-camps = ثلاثة معسكرات
example-three-camps-prompt = ضع 8 قلاع تسمح بثلاثة ألوان بالضبط.
example-full-house = بيت مزدحم
example-full-house-prompt = املأ بالقلاع نصف هذه الرقعة ذات المقاس ⁦6×6، بحيث تظل 3 ألوان ممكنة.
example-lazy-guards = حراس كسالى
example-lazy-guards-prompt = هدّد كل مربعات هذه الرقعة ذات المقاس ⁦8×8، واترك 7 صفوف فارغة.
example-huddle = تكدّس
example-huddle-prompt = وزّع 9 قلاع على هذه الرقعة ذات المقاس ⁦8×8 توزيعًا سيئًا يترك 5 صفوف و5 أعمدة فارغة.
example-two-dozen = أربعة وعشرون مخبأ
example-two-dozen-prompt = اترك 24 مربعًا آمنًا بالضبط في هذه الرقعة ذات المقاس ⁦12×12، باستخدام 8 قلاع على الأكثر.
example-four-for-four = أربعة لأربع
example-four-for-four-prompt = ارسم أربع دول فقط، كل منها قطعة واحدة، تحتاج إلى أربعة ألوان.
example-no-triangle = ثلاثة بلا مثلث
example-no-triangle-prompt = ارسم خريطة تحتاج إلى ثلاثة ألوان، وليس فيها ثلاث دول متجاورة مثنى مثنى.
example-no-four-neighbors = أربعة بلا أربع جارات
example-no-four-neighbors-prompt = ارسم خريطة تحتاج إلى أربعة ألوان، وليس فيها أربع دول متجاورة مثنى مثنى.
example-break-the-theorem = اكسر المبرهنة
example-break-the-theorem-prompt = اكسر مبرهنة الألوان الأربعة بدولة مجزأة واحدة.
example-twelve-borders = اثنا عشر حدًا
example-twelve-borders-prompt = ارسم ست دول غير مجزأة بينها اثنا عشر حدًا، وتكفيها مع ذلك ثلاثة ألوان.
example-six-colors = ستة ألوان
example-six-colors-prompt = اجعل ستة ألوان لازمة، بدولتين مجزأتين فقط.
example-torus-five = خمسة على طارة
example-torus-five-prompt = الحواف موصولة. اجعل خمسة ألوان لازمة دون دولة مجزأة.
example-torus-six = ستة على طارة
example-torus-six-prompt = الحواف موصولة. اجعل ستة ألوان لازمة دون دولة مجزأة.
example-torus-seven = سبعة على طارة
example-torus-seven-prompt = الحواف موصولة. اجعل سبعة ألوان لازمة دون دولة مجزأة.

## The atlas

atlas-title = الأطلس
atlas-countries = { $count } من الدول والأقاليم
atlas-regions =
    { $count ->
        [zero] { $count } مناطق
        [one] منطقة واحدة
        [two] منطقتان
        [few] { $count } مناطق
        [many] { $count } منطقة
       *[other] { $count } منطقة
    }
atlas-includes = تشمل { $place }
atlas-credit = الخرائط من Natural Earth، وهي ملكية عامة. عن الحدود المتنازع عليها
atlas-disputed = يرسم Natural Earth الحدود بحسب من يسيطر على الأرض، لا بحسب المطالبات القانونية؛ فالقرم مثلًا مرسومة مع روسيا. ولا ينحاز gridproof إلى أي طرف.
atlas-no-map = ليس في الأطلس خريطة باسم «{ $name }».
atlas-not-loaded = تعذّر تحميل الخريطة من الأطلس. تحقق من اتصالك وحاول مجددًا.
atlas-needs-site = الأطلس ليس جزءًا من نسخة gridproof هذه ذات الملف الواحد. استخدمه في موقع gridproof، أو افتح ملف GeoJSON من عندك.

## Activities, as a teacher sees them

class-title = الأنشطة
class-lead = اجمع مهام لصفك، ووزّعها في رابط واحد أو ملف واحد، واعرف من حلّ ماذا. لا حاجة إلى حساب ولا إلى خادم.
class-new = نشاط جديد
class-open-about = افتح نشاطًا سبق توزيعه أو نسخة احتياطية، أو أفلته أو الصقه هنا.
class-mine = أنشطتي
class-all = كل الأنشطة
class-ready = جاهزة لحصة من 45 دقيقة
class-use = استخدام
class-untitled = نشاط بلا عنوان
class-tasks-count =
    { $count ->
        [zero] لا مهام
        [one] مهمة واحدة
        [two] مهمتان
        [few] { $count } مهام
       *[other] { $count } مهمة
    }
class-erase-warning = ستُمحى الأنشطة المحذوفة ونتائجها نهائيًا.
class-copied = غيّرت علامة تبويب أخرى هذا النشاط أيضًا. صار اسم نسختك «{ $name }».
class-not-stored = مساحة التخزين في هذا المتصفح ممتلئة أو محظورة، فلا تُحفظ أنشطتك. للاحتفاظ بنشاط وزّعه في ملف.
class-not-an-activity = هذا ليس نشاطًا. افتح ملف HTML أو حزمة SCORM الخاصة به، أو الصق رابطه أو شفرة تضمينه.
class-hand-in-elsewhere = هذا تسليم طالب. أضفه في نتائج نشاطه.
class-damaged = هذا النشاط تالف.
class-needs-file = تأخذ إحدى المهام رقعتها من «{ $name }». ضع الرقعة داخل عنصرها بدلًا من ذلك.
class-too-many = أقصى عدد للمهام في النشاط هو { $count }.
class-board-too-large = أقصى حجم لنص رقعة المهمة هو { $megabytes } ميغابايت.
class-name = العنوان
class-language = لغة الطلاب
class-two-titles = { $first } · { $second }
class-task = المهمة { $number }
class-add-task = إضافة مهمة
class-add = إضافة
class-added = أُضيفت المهمة { $number }.
class-moved = صارت المهمة { $number }.
class-removed = أُزيلت المهمة { $number }.
class-earlier = المهام المُزالة والنسخ السابقة ({ $count })
class-earlier-warning = ستُمحى المهام المُزالة والنسخ السابقة نهائيًا.
class-from-current = الرقعة الحالية
class-no-boards = لا توجد رقعة بعد. ارسم رقعة أو افتح واحدة أولًا.
class-puzzle = اللغز
class-kind = الطالب
class-kind-solve = يحل الرقعة
class-kind-goal = يحقق هدفًا
class-kind-explore = يستكشف الرقعة
class-hints = التلميحات
class-edit-goal = تغيير الهدف…
class-goal-removed = أُزيل الهدف.
class-edit-board = تحرير الرقعة
class-has-hand-ins = سُلِّمت أعمال بالفعل، وهي لا تُحتسب إلا للرقعة والهدف اللذين أُنجزت عليهما.
class-up = إلى الأعلى
class-down = إلى الأسفل
class-hopeless = لا تستطيع أي رقعة بهذا الحجم تحقيق هذا الهدف.
class-unsolvable = لا يمكن لأحد إنجاز هذه المهمة. { $reason }
class-done-already = هذه المهمة منجزة قبل أن يبدأ الطالب.
class-preview-about = هذا ما يراه الطالب. لا يُحفظ شيء مما تفعله هنا.
class-give-out = توزيع…
class-give-out-title = توزيع هذا النشاط
class-no-link = هذا النشاط أكبر من أن يسعه رابط. وزّعه في ملف.
class-page = تنزيل في ملف HTML واحد
class-scorm = تنزيل في حزمة SCORM
class-no-exam = هذا للتدريب وليس امتحانًا، فبرنامج الحل موجود في صفحة الطالب.
class-print = طباعة
class-paper = الورق
class-letter = Letter الأمريكي
class-with-key = مع مفتاح الإجابات
class-key = مفتاح الإجابات
class-key-goal = قد تصلح رقع كثيرة. للتحقق من إحداها ارسمها في النشاط.
class-key-explore = لا شيء يحتاج إلى تصحيح.
class-results = النتائج
class-results-about = أفلت ملفات طلابك هنا أو الصق رموزهم. يصحح برنامج الحل كل عمل من جديد، ولا يغادر شيء هذا المتصفح.
class-pick-hand-ins = اختيار ملفات…
class-paste = لصق الرموز
class-xlsx = تنزيل بصيغة ⁦Excel
class-csv = تنزيل بصيغة CSV
class-learner = الاسم
class-time = وقت التسليم
class-former-names = الأسماء السابقة
class-task-hints = تلميحات المهمة { $number }
class-done = منجز
class-open = غير منجز
class-revealed = كُشف الحل
class-missing = العمل مفقود
class-unseen = لم يُفتح
class-absent = ليس في نسخته
class-done-by = أنجزها، من { $count }
class-cell =
    { $outcome }{ $hints ->
        [0] {""}
       *[other] ، وعدد التلميحات { $hints }
    }
class-taken = عدد التسليمات المضافة: { $count }.
class-pasted = النص الملصق
class-code = الرمز { $number }
class-kept-hand-in = تسليم سابق
class-other-activity = هذا تسليم { $name } لنشاط «{ $activity }»، ومهامه مختلفة. إن كان ذلك عنوان هذا النشاط سابقًا، فأعده إليه لإضافة التسليم.
class-repeated = تسليم { $name } هذا موجود في الجدول.
class-again = هناك أكثر من تسليم باسم { $name }. يُحتسب الأحدث، وتبقى المهمة المنجزة منجزة.
class-remove-hand-in = إزالة هذا التسليم
class-hand-in-removed = أُزيلت تسليمات { $name }، وعددها { $count }.
class-removed-hand-ins = التسليمات المُزالة ({ $count })
class-removed-warning = ستُمحى التسليمات المُزالة نهائيًا.
class-work-about = لا شيء مما تفعله هنا يغيّر التسليم.
class-hand-ins-not-stored = مساحة التخزين في هذا المتصفح ممتلئة أو محظورة. احتفظ بالملفات أو نزّل الجدول.
class-hand-ins-not-read = تعذّرت قراءة التسليمات المحفوظة في هذا المتصفح، فهي ليست في الجدول.

## Ready activities

ready-colors = كم لونًا تحتاج الخريطة؟
ready-colors-about = من خرائط صغيرة إلى أمريكا الجنوبية، ومتى لا تكفي أربعة ألوان.
ready-ring =
    لوّن الحلقة أولًا.
    كم لونًا تحتاج، وماذا يبقى للدولة التي في الوسط؟
ready-why = انظر إلى الدول المميّزة. اشرح لزميلك لماذا لا تكفي ألوان أقل.
ready-logic = تلوين بلا تخمين
ready-logic-about = ألغاز لها حل واحد، من السهل إلى الصعب.
ready-easy = ابحث عن دولة لجاراتها ثلاثة ألوان.
ready-medium = دوّن الألوان الباقية لكل دولة. ابحث عن جارتين بقي لهما اللونان نفسهما.
ready-hard = افترض أن دولة أخذت أحد لونيها، وتتبّع ما يفرضه ذلك.
ready-rooks = قلاع في السلم والحرب
ready-rooks-about = مجموعات القلاع، وعدّ الصفوف والأعمدة الفارغة.
ready-lines = عُدّ الصفوف الفارغة والأعمدة الفارغة قبل أن تضع قلعة.

## Testing a program. These stay out of gridproof.js.

tester-passed = كانت كل الإجابات صحيحة، وعدد الرقع المجرَّبة { $boards }. قد يخطئ على رقع أخرى.
tester-right = برنامجك مصيب على هذه الرقعة.
tester-wrong-number = على هذه الرقعة أجاب برنامجك { $number }، والجواب هو { $answer }.
tester-no-number = على هذه الرقعة ليست إجابة برنامجك عددًا صحيحًا واحدًا غير سالب. الجواب هو { $answer }.
tester-no-grid = على هذه الخريطة ليست إجابة برنامجك شبكة أرقام عدد صفوفها { $rows } وعدد أعمدتها { $digits }.
tester-wrong-coloring = على هذه الخريطة تلوين برنامجك خاطئ. { $fault }
tester-bad-color = لون { $name } هو { $color }، والألوان من 0 إلى 3.
tester-too-many-colors = عدد ألوانه { $used }، ويكفي { $fewest }.
tester-crashed = على هذه الرقعة انتهى برنامجك بخطأ ({ $cause }).
tester-timeout = على هذه الرقعة لم ينتهِ برنامجك في الوقت المحدد.
tester-silent = على هذه الرقعة لم يعطِ برنامجك أي إجابة.
tester-flooded = على هذه الرقعة كان خرج برنامجك أطول بكثير من أي إجابة.
tester-share-line =
    القلعتان في { $first } و{ $second } تشتركان في { $line ->
        [row] صف
       *[column] عمود
    }، فيجب أن يكون لهما اللون نفسه.
tester-repeats = القلعة المكررة في القائمة تبقى قلعة واحدة.
tester-slip-larger = على كل رقعة مجرَّبة أعطى برنامجك الأكبر من عددي الصفوف الفارغة والأعمدة الفارغة. الأصغر يكفي.
tester-slip-last-three = على كل رقعة مجرَّبة أعطى برنامجك الأرقام الثلاثة الأخيرة فقط. إن كان ذلك مقصودًا فاستخدم الخيار المخصص له (--last-three).
tester-slip-whole = على كل رقعة مجرَّبة أعطى برنامجك العدد كاملًا، والمطلوب الأرقام الثلاثة الأخيرة فقط.
tester-slip-from-one = على كل خريطة مجرَّبة عدّ برنامجك الألوان بدءًا من 1. عدّها بدءًا من 0.
tester-random = برنامجك عشوائي: حين أعيد تشغيله على هذه الرقعة فعل شيئًا آخر. قد يخطئ على رقعة أصغر أيضًا.
tester-unfinished = توقف التصغير عند حده وهو { $runs } تشغيل، ويُحسب تجاوز الوقت { $timeout }. قد تفشل رقعة أصغر أيضًا.
tester-trying = الرقعة { $done } من { $most }
tester-shrinking = وُجد خطأ. جارٍ تصغير رقعته…
tester-no-puzzle = «{ $name }» ليس لغزًا. اختر friendly أو raging أو map.
tester-no-function = يجب أن يكون البرنامج المختبَر دالة.
tester-foreign-option = خيار الأرقام الثلاثة الأخيرة للقلاع الغاضبة فقط، وخيار أقل الألوان للخريطة فقط.
tester-bad-size = يجب أن يكون الحجم مثل 8 أو 8x6، بأضلاع من 1 إلى { $longest }.
tester-bad-boards = يجب أن يكون عدد الرقع عددًا صحيحًا من 1 إلى { $most }.
tester-bad-timeout = يجب أن تكون المهلة عدد ثوانٍ أكبر من 0، وساعة على الأكثر.
tester-too-large = حجم هذه الرقعة { $size }، وحجم الاختبار يسمح بـ{ $largest } على الأكثر.
tester-other-size = حجم هذه الخريطة { $size }، وحجم الاختبار { $wanted }. اضبط الحجم ليطابقها.
tester-rook-count = يتلقى البرنامج عددًا من القلاع من 1 إلى { $most }.
tester-map-rules = يتلقى البرنامج خريطة بلا بحر، كل دولة فيها حرف واحد من A إلى Z وقطعة واحدة.

## The page Test my program

program-title = اختبر برنامجي
program-lead = اكتب برنامجًا للحل، واحصل على أصغر رقعة يخطئ فيها.
program-friendly = تتلقى الدالة solve مصفوفة صفوف مثل "R.R"، وتعيد عدد الألوان.
program-raging = تتلقى الدالة solve مصفوفة قلاع لكل منها x وy بدءًا من 1، وقد تتكرر، وتعيد عدد القلاع الإضافية. ولا تتلقى الحجم، فغيّره في شيفرتك أيضًا.
program-map = تتلقى الدالة solve مصفوفة صفوف من حروف كبيرة، وتعيد صفوفًا من الأرقام 0 إلى 3. يُقبل أي تلوين سليم.
program-editor = برنامجك بلغة JavaScript
program-keys = { $run } للتشغيل. اضغط Esc ثم Tab لمغادرة المحرر. تبقى شيفرتك في هذا المتصفح.
program-run = تشغيل
program-stop = إيقاف
program-stopped = تم الإيقاف.
program-invitation = البرنامج المبدئي يعمل لكنه خاطئ. اضغط «تشغيل» لترى أين.
program-size = الحجم
program-last-three = الأرقام الثلاثة الأخيرة فقط
program-fewest = أقل عدد من الألوان
program-reset = العودة إلى البرنامج المبدئي
program-was-reset = حُفظت شيفرتك نسخةً سابقة.
program-version = النسخة
program-downloaded = { $report } لاسترجاعه افتح الملف في الصفحة الرئيسية.
program-dated = { $date } (عدد الأحرف: { $length })
program-deleted = حُذفت تلك النسخة.
program-copied = غيّر تبويب آخر هذا البرنامج أيضًا، فحُفظت النسختان.
program-not-stored = لا يحفظ هذا المتصفح شيفرتك: مساحة تخزينه ممتلئة أو محظورة. قبل أن تغادر استخدم «تنزيل الكل».
program-at-line = السطر { $line }: { $error }
program-not-started = لا يمكن بدء برنامجك ({ $cause }).
program-unnamed = تحتاج شيفرتك إلى دالة اسمها solve.
program-yours = برنامجك
program-right = إجابة صحيحة
program-log = ما سجّله
program-input = مدخلاته. غيّر الرقعة أو هذا النص فيجيب برنامجك من جديد.
program-other-languages = بلغة أخرى
program-command = بعد تثبيت الأمر gridproof، يختبر هذا أي برنامج يقرأ من الدخل القياسي:
program-paste = الصق الرقعة التي أخطأ فيها لترى لماذا الإجابة الصحيحة صحيحة

## The page Experiments

experiment-title = التجارب
experiment-lead = اطرح سؤالًا على آلاف الرقع العشوائية.
experiment-question = السؤال
experiment-groups = كم مجموعة تكوّن n من الرخاخ العشوائية؟
experiment-extra = كم رخًا إضافيًا بعد n من الرخاخ العشوائية؟
experiment-colors = كم لونًا تحتاج خريطة عشوائية من n دولة؟
experiment-greedy = كم مرة تهدر الخوارزمية الجشعة لونًا؟
experiment-side = طول الضلع
experiment-boards = الرقع لكل n
experiment-rooks = الرخاخ
experiment-countries = الدول
experiment-groups-axis = المجموعات
experiment-extra-axis = الرخاخ الإضافية
experiment-colors-axis = أقل عدد من الألوان
experiment-greedy-axis = ألوان الخوارزمية الجشعة الزائدة
experiment-progress = الرقع المحلولة: { $done } من { $all }.
experiment-dots = كلما كبرت النقطة كثرت الرقع بهذه الإجابة. الخط هو المتوسط. انقر نقطة لفتح رقعة منها.
experiment-bars = يبيّن كل عمود نسب الإجابات، والعلامة ? لغير المبرهَن. انقر جزءًا لفتح خريطة منه.
experiment-expected = الخط المتقطع هو العدد المتوقع للصفوف الفارغة: { $rows } عند n = { $count }، حيث متوسط الإجابة { $mean }. الإجابة هي الأصغر من عددي الصفوف والأعمدة الفارغة، فتقع تحته قليلًا.
experiment-point = { $things }: { $count }. { $answers }: { $answer }. الرقع: { $boards } من { $all }.
experiment-table = الأرقام
experiment-mean = المتوسط
experiment-lowest = الأدنى
experiment-highest = الأعلى
experiment-unproven = غير مبرهَن
experiment-link = رابط يعيد هذه التجربة
experiment-save-picture = حفظ الصورة
experiment-save-table = حفظ الجدول
experiment-saved-board = هذه الرقعة أكبر من رابط، فحُفظت في ملف. افتحه في الورشة.
experiment-failed = توقفت التجربة لأن المتصفح لم يستطع بدء مهام الخلفية أو إبقاءها.
boards-with-programs = عدد البرامج المرفقة: { $count }.
boards-programs-restored = عدد البرامج المسترجعة إلى «اختبر برنامجي»: { $count }.

## What the browser of boards says about them

example-challenges = هنا تصنع أنت الرقعة، والبرنامج هو الحَكَم. تتدرج كل قائمة من السهل إلى الصعب.
example-smaller = تعرض الصورة رقعة صغيرة من النوع نفسه.
example-united-states-about = الولايات المتصلة الثماني والأربعون بأسمائها. اضغط «لماذا؟» لتجد ولاية لا تكفي معها ثلاثة ألوان، وكبّر نقطة «الزوايا الأربع»، فهي ليست حدًا.
atlas-world-about = كثير من هذه الدول مكوَّن من عدة أجزاء، فلا تضمن مبرهنة الألوان الأربعة شيئًا. ومع ذلك تكفي أربعة ألوان.
atlas-europe-about = اضغط «لماذا؟» لترى أربع دول متجاورة مثنى مثنى. ثم ابحث عن أربع أخرى، بدءًا من لوكسمبورغ الصغيرة.
atlas-south-america-about = دول قليلة يمكنك تلوينها يدويًا في «جرّب». تجاور البرازيل كل دول البر الرئيسي إلا تشيلي والإكوادور.
example-april-fools-about = في أبريل 1975 أخبر مارتن غاردنر قرّاءه أن خريطة وليام ماكغريغور تحتاج إلى خمسة ألوان. كانت مزحة. هل تستطيع تلوينها بأربعة؟
example-voronoi-about = مليون خلية تُولَّد وتُلوَّن في متصفحك عند فتحها. كبّر أي موضع وابحث عن جارتين بلون واحد.
example-island-about = ليس بين هذه الدول أربع متجاورة مثنى مثنى، ومع ذلك لا تكفي ثلاثة ألوان. هل ترى السبب؟
example-errera-about = نشر ألفريد إريرا هذا النمط من الحدود عام 1921. وقد تتشابك فيه سلاسل برهان كيمب الخاطئ لمبرهنة الألوان الأربعة.
example-kittell-about = فخ نصبه إرفينغ كيتل للبرهان نفسه عام 1935. الخوارزمية الجشعة تهدر لونًا، والتراجعية تضل الطريق، وينجح تبديلان.
example-spirals-about = الحدود الطويلة ليست أصعب من القصيرة. المهم هو من يجاور من، واثنتان من هذه الأذرع الأربع لا تلتقيان أبدًا.
example-seven-neighbors-about = الحواف المتقابلة موصولة، وكل دولة من السبع تجاور سائرها.
example-split-needs-five-about = تكفي عشر خلايا للإفلات من مبرهنة الألوان الأربعة، إذا جاز أن تكون الدول مجزأة.
example-rooks-10000-about = رقعة عرضها مليون مربع، تحتاج إلى 990,036 قلعة إضافية. كبّرها حتى ترى القلاع واحدة واحدة.
example-open-fields-about = قلاع غاضبة على رقعة شطرنج. أزل أي قلعة إضافية في «لماذا؟» يصبح أحد المربعات آمنًا.
example-cross-about = قلاع صديقة في شكل يبدو قطعة واحدة. لكن القلاع لا ترى قطريًا، فيتفكك إلى مربعات بعضها داخل بعض.
example-chain-about = لا ترى كل من هذه القلاع الصديقة إلا قليلًا من غيرها، لكن سلسلة من النظرات تربطها كلها بلون واحد.
example-credits = أُعيد رسم خرائط ماكغريغور وإريرا وكيتل على الشبكة، مع الحفاظ على التجاور نفسه.

## Boards that can't be made. Each is a clause.

board-malformed-size = المقاس عدد واحد، أو عددان مثل ⁦8x6
board-empty = تحتاج الرقعة إلى صف وعمود على الأقل
board-side-too-long = أقصى طول لضلع هذه الرقعة { $longest }
board-too-many-rooks =
    لا تتسع الرقعة لأكثر من { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتين
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    }
board-rook-outside = القلعة في ⁦{ $square } خارج الرقعة ذات المقاس { $size }
board-malformed-map = الخلايا لا تكوّن خريطة مقاسها { $size }
board-invalid-label = الاسم الموجود في ⁦{ $square } لا يصلح لدولة

## Text that can't be read

two-sentences = { $first } { $second }
read-unexpected = السطر { $line }. الموجود: { $found }. المتوقع: { $expected }.
read-end = نهاية النص
read-no-board = ليس في هذا النص رقعة.
read-too-long = أقصى حجم للملف { $megabytes } ميغابايت.
read-input-failed = تعذّرت قراءة المدخلات: { $cause }.
read-impossible = هذه الرقعة غير ممكنة: { $cause }.
file-picture = هذه صورة، ورقعة القلاع تُقرأ من نص. أما صورة الخريطة فتُفتح في «تلوين الخرائط».
file-workbook = هذا مصنّف أو مستند أو أرشيف، وليس نصًا عاديًا. احفظ الرقعة بصيغة ⁦CSV (UTF-8)، أو انسخ خلاياها والصقها.
file-pdf = هذا ملف PDF، وليس نصًا عاديًا. انسخ الرقعة منه والصقها.
file-markup = هذا مستند منسّق أو رسم، وليس نصًا عاديًا. احفظ الرقعة نصًا عاديًا، أو انسخها والصقها.
file-compressed = هذا الملف مضغوط. فكّ ضغطه أولًا.
file-utf-16 = هذا النص بترميز ⁦UTF-16 («نص Unicode»)؛ احفظه بترميز ⁦UTF-8.

## The $found of read-unexpected. Each $text is a part of the input, in quotes.

found-byte = البايت ⁦{ $byte }
found-empty-row = صف فارغ
found-too-many-rows =
    أكثر من { $rows ->
        [zero] { $rows } صفوف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
found-too-many-cells =
    صف فيه أكثر من { $cells ->
        [zero] { $cells } خلايا
        [one] خلية واحدة
        [two] خليتين
        [few] { $cells } خلايا
        [many] { $cells } خلية
       *[other] { $cells } خلية
    }
found-separator =
    { $separator ->
        [space] مسافة
        [comma] فاصلة
        [semicolon] فاصلة منقوطة
       *[other] علامة جدولة
    } في { $text }
found-no-separator =
    { $text } بلا { $separator ->
        [space] مسافات
        [comma] فواصل
        [semicolon] فواصل منقوطة
       *[other] علامات جدولة
    }
found-ragged-row =
    صف مختلف الطول من { $cells ->
        [zero] { $cells } خلايا
        [one] خلية واحدة
        [two] خليتين
        [few] { $cells } خلايا
        [many] { $cells } خلية
       *[other] { $cells } خلية
    } ({ $text })
found-in-column = { $text } في العمود { $column }
found-one-number = عدد واحد فقط في { $text }
found-third-number = عدد ثالث في { $text }
found-extra-cells = خلايا زائدة في { $text }
found-totals = صف مجاميع في { $text }
found-rook-outside = قلعة خارج الرقعة في { $place }
found-fraction = كسر في { $text }
found-fraction-or-thousands = كسر أو فاصل آلاف في { $text }
found-rounded = عدد مقرَّب في { $text }
found-rook-too-many = قلعة زائدة
found-count = العدد { $count }

## The $expected of read-unexpected

expected-utf-8 = نص بترميز ⁦UTF-8؛ احفظه بهذا الترميز
expected-whole-row = صف كامل بين علامتي اقتباس أو قوسين معقوفين
expected-comma-or = فاصلة أو ⁦{ $close }
expected-string-or-array = سلسلة نصية أو مصفوفة تمثل صفًا
expected-cell = خلية واحدة على الأقل
expected-rows-alike = صفوف كلها سلاسل نصية أو كلها مصفوفات
expected-side-limit = { $longest } على الأكثر، وهو أقصى طول لضلع هذه الرقعة
expected-any-side-limit = { $longest } على الأكثر، وهو أقصى طول للضلع
expected-no-separator = خلايا بلا فاصل، كما في السطر { $line }
expected-separators =
    { $separator ->
        [space] مسافات
        [comma] فواصل
        [semicolon] فواصل منقوطة
       *[other] علامات جدولة
    } بين الخلايا، كما في السطر { $line }
expected-cells =
    { $cells ->
        [zero] { $cells } خلايا
        [one] خلية واحدة
        [two] خليتان
        [few] { $cells } خلايا
        [many] { $cells } خلية
       *[other] { $cells } خلية
    }، كما في السطر { $line }
expected-label = اسم بلا علامات جدولة أو محارف تحكم
expected-closing-quote = علامة اقتباس ختامية
expected-given-color = لون معطى من 0 إلى 3
expected-given-country = دولة من هذه الخريطة
expected-given-once = لون معطى واحد فقط لكل دولة
expected-map = خريطة، لا قائمة قلاع
expected-rooks = صف من ⁦R و ⁦. أو زوج مثل ⁦"3 5"
expected-rook-or-dot = ⁦R للقلعة أو ⁦. للمربع الفارغ
expected-keys = المفتاحان ⁦"x" و⁦"y"، مرة واحدة لكل منهما
expected-pair = عددان صحيحان، مثل ⁦"3 5"
expected-x-and-y = ⁦x و⁦y فقط
expected-one-per-heading = خلية واحدة تحت كل عنوان
expected-only-rooks = قلاع فقط
expected-from-one = 1 أو أكثر، فعدّ المواضع يبدأ من 1
expected-plain-digits = أرقام فقط، مثل 1 أو 1000
expected-all-digits = أرقامه كلها
expected-size = مقاس؛ { $cause }
expected-size-once = المقاس مرة واحدة فقط، قبل أول قلعة
expected-rook-limit =
    { $rooks ->
        [zero] { $rooks } قلاع
        [one] قلعة واحدة
        [two] قلعتان
        [few] { $rooks } قلاع
        [many] { $rooks } قلعة
       *[other] { $rooks } قلعة
    } على الأكثر
expected-count = { $pairs }، لأن عدد الأزواج في القائمة { $pairs }
expected-square = مربع من الرقعة ذات المقاس { $size }

## What to do about it

advice-quote = الخلية الموضوعة بين علامتي اقتباس يجب أن تنتهي في سطرها.
advice-space = المسافة ليست خلية: اكتب ⁦"." للبحر أو للمربع الفارغ.
advice-title = إذا كان عنوانًا فاكتب في أوله ⁦"# ".
advice-names = إذا كان في الاسم مسافات فضعه بين علامتي اقتباس مزدوجتين، وافصل بين الخلايا بالفاصلة ⁦",".
advice-rooks = إذا كانت هذه رقعة قلاع فافتحها في «القلاع الصديقة» أو «القلاع الغاضبة».
advice-map = إذا كانت هذه خريطة فافتحها في «تلوين الخرائط».
advice-keep-all = لإبقاء كل الصفوف والأعمدة، أضف السطر ⁦"# { $directive }".
advice-column-first = يُقرأ العمود أولًا؛ والترويسة ⁦"row,col" تجعل الصف أولًا.
advice-more-columns = القائمة ذات الأعمدة الأكثر تحتاج إلى ترويسة مثل ⁦"id,x,y"، أما الشبكة فتتكون من R ونقاط.
advice-larger-board = لرقعة أكبر، ابدأ بسطر مثل ⁦"# size: 2000000".
advice-count = العدد المنفرد في الأعلى هو عدد القلاع؛ أما المقاس فيُكتب ⁦"# size: 8x8".

## What a text's author may not have meant

notice-title = جرى تخطي السطر { $line } باعتباره عنوانًا: { $text }.
notice-row-or-title = قُرئ السطر { $line } صفًا فيه الدولة { $text }. إذا كان عنوانًا فاكتب في أوله ⁦"# ".
notice-row-headings = جرى تخطي العمود الأول باعتباره عناوين الصفوف.
notice-comment = جرى تخطي السطر { $line } باعتباره تعليقًا. إذا كان صفًا فضع أول ⁦# فيه بين علامتي اقتباس.
notice-taken-apart = فُككت الأعلام أو المقاطع، لأن الصفوف لا تتساوى طولًا إلا بذلك. لإبقائها كاملة، ضع مسافات بين الخلايا.
notice-lined-up = جرت محاذاة السطرين { $first } و{ $second } بتجاهل مسافاتهما.
notice-pairs = كل صف زوج من الأعداد.
notice-borders = يبدو هذا قائمة حدود، لكنه قُرئ خريطةً عرضها خليتان، فيختلف الجيران فيها. افتح الخريطة نفسها بدلًا منه.
notice-only-r = الدولة الوحيدة هي R.
notice-name-per-line = قُرئ كل سطر اسمًا واحدًا، مثل { $text }. ليكون كل محرف دولة، اجعل الأسطر متساوية الطول، دون أي شيء بعدها.
notice-cell-per-character = قُرئ كل محرف من { $text } خلية. ليكون كل سطر اسمًا واحدًا، اختمه بالفاصلة ⁦",".
notice-run = قُرئ { $text } اسمًا واحدًا. إذا كانت المسافات بحرًا فاكتب ⁦"." مكانها.
notice-missing-value = قُرئ { $text } دولة. إذا كان بحرًا فاكتب ⁦"." مكانه.
notice-lookalikes = عُدّت { $first } و{ $second } دولتين، لأن علامات التشكيل فيهما مخزنة بطريقتين مختلفتين. إذا كانتا دولة واحدة فأعد كتابة الاسمين.
notice-letter-case = قُرئت { $first } و{ $second } دولة واحدة، لأن حالة الأحرف لا تُراعى. الخيار match-case يفرّق بينهما.
notice-row-first = عُدّ السطر { $line } ترويسة: الصف يأتي أولًا.
notice-top-left = مقاس الشبكة { $grid }، وقد وُضعت في أعلى يسار الرقعة ذات المقاس { $board }.

## What the library's checkers find. Each is a clause.

flaw-uncolored-rook = ليس لكل قلعة لون واحد
flaw-no-such-color = لا يوجد اللون { $color }
flaw-splittable = يمكن تقسيم اللون { $color }
flaw-attacked = المربع ⁦{ $square } مهدَّد
flaw-unused-color = أحد الألوان غير مستخدم
flaw-lines-miscounted = عدد الخطوط الفارغة خاطئ
flaw-outside = المربع ⁦{ $square } خارج الرقعة
flaw-safe-square = ما زال أحد المربعات آمنًا
flaw-too-many-rooks = يكفي عدد أقل من القلاع
flaw-wrong-countries = الدول الملونة لا تطابق دول الخريطة
flaw-color-count = عدد الألوان ليس { $colors }
flaw-neighbors = الدولتان { $first } و{ $second } جارتان بلون واحد
flaw-given-changed = تغيّر أحد الألوان المعطاة
flaw-wrong-count = أحد الأعداد خاطئ
flaw-proof-countries = يذكر البرهان دولة مرتين، أو دولة ليست في الخريطة
flaw-proof-unsound = البرهان غير صحيح
flaw-wrong-status = الحالة لا تنتج عن التلوين والبرهان
