//! What the readers say. Only the worker and the command line hold these words.

use crate::formats::{Crs, excerpt};
use crate::words::{Message, say, words};

// How a file was read.
words! {
    A_TABLE = "a table", "tablo";
    FORMAT = "{0}", "{0}";
    READ_POINTS = "Read as {0}: {1} {1|point|points}.", "Dosya {0} olarak okundu: {1} nokta.";
    READ_RINGS = "Read as {0}: {1} {1|ring|rings} with {2} {2|vertex|vertices}.", "Dosya {0} olarak okundu: {1} halka, {2} köşe.";
    AXES_FROM = "x is {0} and y is {1}.", "x için {0}, y için {1} kullanıldı.";
    WKT_FROM = "The geometry is the WKT in {0}.", "Geometri için {0} içindeki WKT kullanıldı.";
    NAMES_FROM = "The names are in {0}.", "Adlar için {0} kullanıldı.";
    HEIGHTS_UNUSED = "This tool does not use the heights.", "Bu araç yükseklikleri kullanmaz.";
    COLUMN = "column {0}", "{0}. sütun";
    NAMED_COLUMN = "column {0} (“{1}”)", "{0}. sütun (“{1}”)";
}

// Any format.
words! {
    UNKNOWN_ENCODING = "There is no encoding called “{0}”. Turkish Excel writes windows-1254, and Western European Excel windows-1252.",
        "“{0}” adında bir kodlama yok. Türkçe Excel windows-1254, Batı Avrupa dillerindeki Excel windows-1252 kullanır.";
    NOT_TEXT = "This is not text, or it is UTF-16 without a byte-order mark. If it is the latter, name the encoding utf-16le.",
        "Bu bir metin değil ya da bayt sırası işareti olmayan bir UTF-16. İkincisiyse kodlama olarak utf-16le seçin.";
    UNSUPPORTED = "This is {0}, which Tessellab does not read. Convert it to GeoJSON, CSV or SVG first.",
        "Bu bir {0} dosyası ve Tessellab bu biçimi okumaz. Önce GeoJSON, CSV ya da SVG’ye dönüştürün.";
    OWN_MATERIAL = "This is a zip of a texture’s maps that Tessellab saved. To get its settings back, unpack it and open one of its PNG files.",
        "Bu, Tessellab’ın kaydettiği doku haritalarını içeren bir zip. Ayarlarını geri almak için açıp içindeki PNG dosyalarından birini seçin.";
    OWN_MAP = "This is a zip of a dungeon’s map that Tessellab saved. It is for Tiled, and cannot be opened here.",
        "Bu, Tessellab’ın kaydettiği bir zindan haritasının zip’i. Tiled içindir; burada açılamaz.";
    OWN_SHADER = "This is a shader that Tessellab saved. To get its settings back, open the link in the comment at its top.",
        "Bu, Tessellab’ın kaydettiği bir gölgelendirici. Ayarlarını geri almak için başındaki yorumda yazan bağlantıyı açın.";
    OWN_PAGE = "This is a web page with a texture that Tessellab saved. Open it in a browser tab of its own.",
        "Bu, Tessellab’ın kaydettiği bir doku sayfası. Tarayıcıda ayrı bir sekmede açın.";
    SOURCE_CODE = "This is source code, such as a Python or MATLAB literal. Write it out as JSON or CSV: json.dumps, numpy.savetxt and writematrix all do.",
        "Bu, Python ya da MATLAB değişmezi gibi bir kaynak kodu. JSON ya da CSV olarak yazdırın: json.dumps, numpy.savetxt ve writematrix bunu yapar.";
    TOO_DEEP = "The file is nested too deeply: the limit is {0} levels.", "Dosya çok derin iç içe geçmiş: sınır {0} düzey.";
    TOO_MANY_CROSSINGS = "The edges cross so often that there would be more points than the limit of {0}.",
        "Kenarlar o kadar çok kesişiyor ki nokta sayısı {0} sınırını aşar.";
    NO_COLUMNS = "This file has no columns, so the choice of columns is not used.", "Bu dosyada sütun yok; sütun seçimi kullanılmadı.";
    NO_LINES = "This file is not a table, so no lines were skipped.", "Bu dosya bir tablo değil; satır atlanmadı.";
    NO_DRAWING = "This file is not a drawing, so the roles of shapes are not used.", "Bu dosya bir çizim değil; şekillerin rolleri kullanılmadı.";
    TWO_SYSTEMS = "The file mixes two reference systems, {0} and {1}. Convert it to one.",
        "Dosyada iki ayrı koordinat sistemi var: {0} ve {1}. Hepsini tek bir sisteme dönüştürün.";
    CRS_NOT_KEPT = "The reference system (crs) has no name or code, and is not kept in exports.",
        "Koordinat sisteminin (crs) adı ya da kodu yok; dışa aktarılan dosyalarda korunmaz.";
    CURVED_WKT = "WKT of the kind {0} is not read. Turn it into lines or polygons first, as ST_CurveToLine and ST_Dump do.",
        "{0} türündeki WKT okunmaz. Önce ST_CurveToLine ya da ST_Dump ile çizgilere veya çokgenlere dönüştürün.";
}

// Columns.
words! {
    GUESSED_COLUMNS = "No header says which columns are x and y, so x is {0} and y is {1}.",
        "Hangi sütunların x ve y olduğunu söyleyen bir başlık yok; x için {0}, y için {1} kullanıldı.";
    ANOTHER_PAIR = "x is {0} and y is {1}, though {2} and {3} could be coordinates too.",
        "x için {0}, y için {1} kullanıldı; oysa {2} ile {3} de koordinat olabilir.";
    TWO_PAIRS = "x and y could be {0} and {1}, or {2} and {3}. Choose the two.", "x ve y, {0} ile {1} de olabilir, {2} ile {3} de. İkisini seçin.";
    NO_SUCH_COLUMN = "There is no column {0}: the table has {1}.", "{0}. sütun yok: tabloda {1} sütun var.";
    UNUSED_WKT = "The WKT in {0} is not used, because the table has x and y too.", "Tabloda x ve y de olduğu için {0} içindeki WKT kullanılmadı.";
    SHORT_HEADER = "The header has one name fewer than the rows have cells, so the first column was taken for row names, as R writes them.",
        "Başlıkta satırlardaki hücrelerden bir eksik ad var; ilk sütun, R’nin yazdığı gibi satır adları sayıldı.";
    MAYBE_SHORT_HEADER = "The header has one name fewer than the rows have cells, and either the first column or the last may be the one without. Choose the columns of x and y.",
        "Başlıkta satırlardaki hücrelerden bir eksik ad var; adsız olan ilk sütun da olabilir, son sütun da. x ve y sütunlarını seçin.";
    CELL_TOO_LONG = "This cell is longer than the limit of {0} MB. A quote may have been left open.",
        "Bu hücre {0} MB sınırından uzun. Bir tırnak açık kalmış olabilir.";
    TOO_MANY_COLUMNS = "This row has more cells than the limit of {0}.", "Bu satırdaki hücre sayısı {0} sınırını aşıyor.";
}

// Rows and cells.
words! {
    TITLES = "{0} {0|line|lines} above the table {0|is|are} left out, starting with line {1}: “{2}”.",
        "Tablonun üstündeki {0} satır alınmadı; ilki {1}. satır: “{2}”.";
    COUNT_LINE = "Line {0} counts the points, and is left out.", "Satır {0}, nokta sayısını verdiği için alınmadı.";
    WRONG_COUNT = "This line seems to count the points, but it says {0} and {1} {1|follows|follow}. Is the file complete?",
        "Bu satır nokta sayısını veriyor gibi, ama {0} diyor ve ardından {1} nokta geliyor. Dosya eksiksiz mi?";
    MAYBE_NO_POINT = "Line {0}, “{1}”, was read as a point, but it may be a header or a count.",
        "Satır {0} (“{1}”) nokta olarak okundu, ama başlık ya da nokta sayısı da olabilir.";
    UNITS = "Line {0} gives the units, and is left out.", "Satır {0}, birimleri verdiği için alınmadı.";
    TOTALS = "{0} rows add up or average the others, and are left out, starting with line {1}.",
        "{0} satır, öbür satırların toplamı ya da ortalaması olduğu için alınmadı; ilki {1}. satır.";
    NO_TOTAL = "Line {0} is named like a total, but does not add up the rows above it, so it was read as a point.",
        "Satır {0} toplam gibi adlandırılmış, ama üstündeki satırların toplamı değil; nokta olarak okundu.";
    EMPTY_ROWS = "{0} {0|row has|rows have} no coordinates, and {0|is|are} left out, starting with line {1}.",
        "{0} satırda koordinat yok; bunlar alınmadı. İlki {1}. satır.";
    OPEN_QUOTE = "A quote opens here and takes in the rows after it. Close it or remove it.",
        "Burada açılan tırnak sonraki satırları da içine alıyor. Tırnağı kapatın ya da silin.";
    DECIMAL_OR_THOUSANDS = "“{0}” has a different decimal mark from the other numbers, or else a mark that groups thousands. Write it as they are written.",
        "“{0}” sayısının ondalık ayırıcısı öbür sayılarınkinden farklı ya da bu işaret binlikleri ayırıyor. Onu da öbürleri gibi yazın.";
    READ_AS_THOUSANDS = "Line {0}: “{1}” was read as {2}, because the other numbers have another decimal mark.",
        "Satır {0}: öbür sayıların ondalık ayırıcısı farklı olduğu için “{1}”, {2} olarak okundu.";
    WRONG_AXIS = "“{0}” cannot be {1}: x is the longitude, east or west, and y the latitude, north or south.",
        "“{0}”, {1} olamaz: x boylamdır (doğu ya da batı), y ise enlemdir (kuzey ya da güney).";
    NO_HEMISPHERE = "The first row has N or S and E or W after its coordinates, but this one has not.",
        "İlk satırda koordinatlardan sonra N ya da S ile E ya da W var; bu satırda yok.";
}

// JSON.
words! {
    NAN_IN_JSON = "JSON has no NaN or Infinity, though Python writes them. Leave those rows out, or write null for a property.",
        "Python yazsa da JSON’da NaN ve Infinity yoktur. O satırları çıkarın ya da özelliklerde null yazın.";
    COMMENT_IN_JSON = "JSON has no comments. Remove this one.", "JSON’da yorum satırı olmaz. Bunu silin.";
    TRAILING_COMMA = "JSON allows no comma before a closing bracket. Remove it.", "JSON’da kapanış ayracından önce virgül olmaz. Virgülü silin.";
    PYTHON_LITERAL = "This is a Python literal, not JSON. Write it out with json.dumps.", "Bu JSON değil, bir Python değişmezi. json.dumps ile yazdırın.";
    MATLAB_LITERAL = "These numbers have no commas between them, as in a MATLAB literal or a printed NumPy array, so this is not JSON. Write them out with writematrix or numpy.savetxt.",
        "MATLAB değişmezinde ya da ekrana yazdırılmış bir NumPy dizisinde olduğu gibi sayıların arasında virgül yok; bu JSON değil. writematrix ya da numpy.savetxt ile yazdırın.";
    TOO_MANY_KEYS = "This object has more keys than the limit of {0}.", "Bu nesnedeki anahtar sayısı {0} sınırını aşıyor.";
    UNEVEN_COLUMNS = "“{0}” has {1} {1|value|values} and “{2}” has {3}. Each point needs an x and a y.",
        "“{0}” içinde {1}, “{2}” içinde {3} değer var. Her noktanın bir x ve bir y değeri olmalı.";
    BARE_COLUMNS = "The file is two long lists, so the first was read as x and the second as y.",
        "Dosya iki uzun listeden oluşuyor; ilki x, ikincisi y olarak okundu.";
    MAYBE_COLUMNS = "The two lists were read as two points with heights. If they are the x and the y of three points, put them in an object under “x” and “y”.",
        "İki liste, yüksekliği olan iki nokta olarak okundu. Üç noktanın x ve y değerleriyse onları bir nesnede “x” ve “y” altına yazın.";
    POINTS_OR_COLUMNS = "Two lists of four numbers may be two points, or the x and the y of four. Write each point as [x, y], or put the lists in an object under “x” and “y”.",
        "Dörder sayılık iki liste, iki nokta da olabilir, dört noktanın x ve y değerleri de. Her noktayı [x, y] olarak yazın ya da listeleri bir nesnede “x” ve “y” altına koyun.";
    FOUR_NUMBERS = "Points have four numbers here. The first two were read as x and y, and the third as a height.",
        "Noktalarda dörder sayı var. İlk ikisi x ve y, üçüncüsü yükseklik olarak okundu.";
}

// SVG.
words! {
    NO_NAMESPACE = "This is not valid SVG: its first tag lacks xmlns=\"{0}\".", "Bu geçerli bir SVG değil: ilk etiketinde xmlns=\"{0}\" eksik.";
    SVG_TOO_DEEP = "The drawing is nested too deeply: the limit is {0} levels, and each reference to a clip path, a mask, a pattern or a copy counts as one.",
        "Çizim çok derin iç içe geçmiş: sınır {0} düzey; kırpma yoluna, maskeye, desene ya da kopyaya yapılan her başvuru da bir düzey sayılır.";
    SVG_TOO_LARGE = "With every copy written out, the drawing has more elements than the limit of {0}.",
        "Bütün kopyalar açıldığında çizimdeki öğe sayısı {0} sınırını aşıyor.";
    TOO_MANY_STYLES = "The drawing has {0} style rules and {1} elements, and their product is past the limit of {2}. Save it with inline styles.",
        "Çizimde {0} stil kuralı ve {1} öğe var; çarpımları {2} sınırını aşıyor. Çizimi satır içi stillerle kaydedin.";
    TOO_MUCH_CLIPPING = "Counted once for each shape that they clip, the clip paths have more corners than the limit of {0}.",
        "Kırptıkları her şekil için ayrı sayıldığında kırpma yollarının köşe sayısı {0} sınırını aşıyor.";
    MASKS = "The drawing’s masks are ignored, so the shapes under them are read whole.", "Çizimdeki maskeler yok sayıldı; altlarındaki şekiller bütün olarak okundu.";
    NO_SUCH_SHAPE = "There is no shape {0}: the drawing has {1}.", "{0}. şekil yok: çizimde {1} şekil var.";
    FLOORS = "{0} closed {0|line|lines} round filled shapes {0|was|were} read as an outline (first: shape {1}).",
        "Dolu şekilleri çevreleyen {0} kapalı çizgi dış hat olarak okundu (ilki: {1}. şekil).";
    OBSTACLES = "{0} {0|shape|shapes} inside another {0|was read as a hole|were read as holes} (first: shape {1}).",
        "Başka bir şeklin içindeki {0} şekil delik olarak okundu (ilki: {1}. şekil).";
    CUT_OUTS = "{0} {0|shape|shapes} of the background’s colour {0|was read as a hole|were read as holes} (first: shape {1}).",
        "Arka plan rengindeki {0} şekil delik olarak okundu (ilki: {1}. şekil).";
    INNER_LINES = "{0} closed {0|line|lines} inside an outline {0|was read as a hole|were read as holes} (first: shape {1}).",
        "Bir dış hattın içindeki {0} kapalı çizgi delik olarak okundu (ilki: {1}. şekil).";
    SWALLOWED = "{0} {0|shape lies|shapes lie} inside another, and {0|adds|add} nothing to it (first: shape {1}).",
        "{0} şekil başka bir şeklin içinde kalıyor ve ona bir şey eklemiyor (ilki: {1}. şekil).";
    STRAY_LINES = "{0} {0|line|lines} beside the filled shapes {0|is|are} left out (first: shape {1}).",
        "Dolu şekillerin yanındaki {0} çizgi alınmadı (ilki: {1}. şekil).";
    INVISIBLE = "{0} invisible {0|shape is|shapes are} left out (first: shape {1}).", "Görünmeyen {0} şekil alınmadı (ilki: {1}. şekil).";
    CENTRES_AS_POINTS = "The {0|centre|centres} of {0} {0|dot was read as a point|dots were read as the points}.", "{0} beneğin merkezi nokta olarak okundu.";
    NO_DOTS = "{0} other {0|shape is|shapes are} left out.", "Öbür {0} şekil alınmadı.";
}

// Fitting features to a tool.
words! {
    POINTS_LEFT_OUT = "{0} {0|point|points} beside the polygon {0|is|are} left out.", "Çokgenin yanındaki {0} nokta alınmadı.";
    LINES_LEFT_OUT = "{0} {0|line is|lines are} left out, because this tool has no use for lines.", "Bu araç çizgi kullanmadığı için {0} çizgi alınmadı.";
    POLYGONS_LEFT_OUT = "{0} {0|polygon|polygons} beside the points {0|is|are} left out.", "Noktaların yanındaki {0} çokgen alınmadı.";
    SEGMENTS_UNUSED = "“segments” is left out. Pairs of indices that a mesh must keep are called “edges”.", "“segments” alınmadı. Ağın koruması gereken indis çiftlerinin adı “edges”.";
    EDGES_UNUSED = "{0} {0|edge is|edges are} left out, because this tool has no use for edges.", "Bu araç kenar kullanmadığı için {0} kenar alınmadı.";
    BREAK_LINES = "{0} {0|line|lines} beside the points {0|is|are} kept as {0|a break line|break lines}, which no triangle crosses.",
        "Noktaların yanındaki {0} çizgi, hiçbir üçgenin kesmediği kırık hat olarak korundu.";
    CORNERS_AS_POINTS = "The file has only lines or shapes, so their {0} {0|corner was|corners were} read as the points, without the sides between them.",
        "Dosyada yalnızca çizgiler ya da şekiller var; {0} köşeleri, aralarındaki kenarlar olmadan nokta olarak okundu.";
    UNITED = "Some of the {0} polygons overlap or share a side, so they were united.", "{0} çokgenden bazıları çakışıyor ya da ortak kenarı var; çokgenler birleştirildi.";
    NOT_UNITED = "The polygons were not united, because the sides of polygon {0} cross or overlap.", "{0}. çokgenin kenarları kesiştiği ya da üst üste bindiği için çokgenler birleştirilmedi.";
    OPEN_LINES_CLOSED = "{0} open {0|line was|lines were} closed to make an outline.", "Dış hat oluşturmak için {0} açık çizgi kapatıldı.";
    OPEN_LINES_LEFT_OUT = "{0} open {0|line|lines} beside the closed ones {0|is|are} left out.", "Kapalı çizgilerin yanındaki {0} açık çizgi alınmadı.";
    BLOCKS_JOINED = "Empty lines set {0} blocks of points apart, but one is too short for a ring, so all were read as a single ring.",
        "Boş satırlar noktaları {0} öbeğe ayırıyor; ama biri halka olamayacak kadar kısa olduğundan hepsi tek bir halka olarak okundu.";
    BLOCKS_AS_RINGS = "Empty lines set {0} blocks of points apart, and each was read as a ring.", "Boş satırlar noktaları {0} öbeğe ayırıyor; her öbek bir halka olarak okundu.";
}

pub(super) fn two_systems(one: &Crs, other: &Crs) -> Message {
    say!(TWO_SYSTEMS, excerpt(one.name()), excerpt(other.name()))
}
