use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const START: usize = 0;
    pub const ARRIVE: usize = 1;
    pub const TEST: usize = 3;
    pub const COUNT: usize = 4;
    pub const CAVITY: usize = 5;
    pub const FAN: usize = 7;
    pub const END: usize = 8;
    pub const CONSTRAIN: usize = 9;
}

words! {
    TITLE = "Delaunay triangulation", "Delaunay üçgenlemesi";
    SUMMARY = "Bowyer–Watson adds one point at a time and keeps every triangle’s circle empty.",
        "Bowyer–Watson noktaları birer birer ekler ve her üçgenin çemberini boş tutar.";
    CODE = "start with no triangles
for each point P, in order:
  for each triangle T near P:
    is P inside the circle of T?
  bad = the triangles where it is
  remove them, leaving a cavity
  for each edge AB on the cavity’s rim:
    add the triangle ABP
every circle is now empty
flip aside whatever crosses an edge to keep",
        "hiç üçgen olmadan başla
sırayla her P noktası için:
  P’ye yakın her T üçgeni için:
    P, T’nin çemberinin içinde mi?
  kötüler = içinde olduğu üçgenler
  onları sil; geriye bir oyuk kalır
  oyuğun her AB kenarı için:
    ABP üçgenini ekle
artık her çember boş
korunacak kenarları kesenleri çevir";

    FOUR_POINTS = "Four points", "Dört nokta";
    ON_A_CIRCLE = "All on one circle", "Hepsi bir çemberde";
    ON_A_GRID = "A grid", "Izgara";
    ON_A_LINE = "All on one line", "Hepsi bir doğruda";
    WITH_DUPLICATES = "Repeated points", "Yinelenen noktalar";
    SHOW_INFINITE = "Show the triangles that reach to infinity", "Sonsuza uzanan üçgenleri göster";
    SHOW_CIRCLES = "Show every circle at the end", "Bitince bütün çemberleri göster";

    START = "{0} {0|point waits|points wait} in grey, to be added one at a time. Press play.",
        "{0} nokta, birer birer eklenmek üzere gri renkte bekliyor. Oynat’a basın.";
    FIRST = "{0} comes first, at {1}. One point alone makes no triangle.",
        "İlk nokta {0}, konumu {1}. Tek başına bir nokta üçgen oluşturmaz.";
    COLLINEAR = "{0} arrives at {1}. The points so far are on one line, so they make edges but no triangle.",
        "{0} noktası {1} konumuna geliyor. Şimdilik bütün noktalar bir doğru üzerinde: kenar var, üçgen yok.";
    DUPLICATE = "{0} is at {2}, exactly where {1} already is. {1} stands for both, and nothing changes.",
        "{0} noktası {2} konumunda, yani tam {1} noktasının yerinde. İkisinin yerine {1} kullanılır; hiçbir şey değişmez.";
    ARRIVES = "{0} arrives at {1}. Which circles does it fall in?",
        "{0} noktası {1} konumuna geliyor. Hangi çemberlerin içine düşüyor?";
    INSIDE = "{0} is {2} from the centre of {1}’s circle and the radius is {3}, so {0} is inside: {1} is bad.",
        "{0} noktasının {1} çemberinin merkezine uzaklığı {2}, yarıçap ise {3}. {0} içeride: {1} kötü üçgen.";
    OUTSIDE = "{0} is {2} from the centre of {1}’s circle and the radius is {3}, so {0} is outside: {1} stays.",
        "{0} noktasının {1} çemberinin merkezine uzaklığı {2}, yarıçap ise {3}. {0} dışarıda: {1} kalıyor.";
    ON_CIRCLE = "{0} is exactly on {1}’s circle, {2} from its centre. On is not inside, so {1} stays.",
        "{0} noktası tam {1} çemberinin üzerinde; merkeze uzaklığı {2}. Üzerinde olmak içinde olmak değildir: {1} kalıyor.";
    BEYOND = "{0} lies beyond the hull edge {1}, so the hull must grow there.",
        "{0} noktası dışbükey zarfın {1} kenarının ötesinde; zarf oradan genişleyecek.";
    ON_HULL = "{0} lies exactly on the hull edge {1}, which must be split there.",
        "{0} noktası tam dışbükey zarfın {1} kenarının üzerinde; kenar oradan bölünecek.";
    COUNT = "{0} {0|triangle is|triangles are} bad: {1} is inside {0|its circle|their circles}.",
        "{0} kötü üçgen var: {1} noktası çemberlerinin içinde.";
    COUNT_OPEN = "No triangle’s circle holds {0}, but {1} hull {1|edge faces|edges face} it.",
        "{0} noktası hiçbir üçgenin çemberinde değil, ama dışbükey zarfın {1} kenarı ona bakıyor.";
    COUNT_BOTH = "{0} {0|triangle is|triangles are} bad, and {2} hull {2|edge faces|edges face} {1}.",
        "{0} kötü üçgen var; dışbükey zarfın {2} kenarı da {1} noktasına bakıyor.";
    CAVITY = "The bad triangles go. They leave a cavity with {0} sides, and {1} can see them all.",
        "Kötü üçgenler siliniyor. Geriye {0} kenarlı bir oyuk kalıyor; {1} noktası bu kenarların hepsini görüyor.";
    OPEN_CAVITY = "The cavity is open to the outside. {1} can see the {0} {0|edge|edges} of its rim.",
        "Oyuk dışarıya açık. {1} noktası oyuğun {0} kenarını görüyor.";
    FAN = "{0} is joined to the rim by a fan of {1} new {1|triangle|triangles}, and every circle is empty again.",
        "{0} noktası {1} yeni üçgenlik bir yelpazeyle oyuğun kenarlarına bağlanıyor; bütün çemberler yine boş.";
    DONE = "{0} points make {1} {1|triangle|triangles}, and every circle is empty. The smallest angle is {2}.",
        "{0} noktadan {1} üçgen oluştu ve bütün çemberler boş. En dar açı {2}.";
    TIES = "Some circles pass through four points or more. Either diagonal is right there, and the one that avoids the latest point is kept.",
        "Bazı çemberler dört ya da daha çok noktadan geçiyor. Orada iki köşegen de doğrudur; en son gelen noktaya değmeyen seçilir.";
    INFINITE_REMARK = "Each open region is a triangle with one corner at infinity. They replace the textbook’s giant triangle, for which no fixed size is safe for every input.",
        "Her açık bölge, bir köşesi sonsuzda olan bir üçgendir. Bunlar ders kitabındaki dev üçgenin yerini tutar; onun hiçbir sabit boyutu her girdiye yetmez.";

    WITH_CONSTRAINTS = "Edges that must be kept", "Korunması gereken kenarlar";
    CONSTRAINED = "The {0} given {0|edge is|edges are} put in by flipping aside whatever crosses {0|it|them}. A circle may now hold a point, but only one hidden behind such an edge.",
        "Verilen {0} kenar, onları kesen kenarlar çevrilerek yerleştiriliyor. Artık bir çemberin içinde nokta olabilir; ama yalnızca böyle bir kenarın arkasında kalıyorsa.";
    SPLIT = "{0} {0|crossing becomes a new point|crossings become new points}.", "{0} kesişim yeni nokta oluyor.";
    CROSSED = "The given edges cross in {0} {0|place|places}, first at {1}. They are split there, at new points that come last.",
        "Verilen kenarlar {0} yerde kesişiyor; ilki {1} konumunda. Kenarlar oralarda, sona eklenen yeni noktalarla bölündü.";
    PENDING_CONSTRAINT = "Edge to keep", "Korunacak kenar";
    CONSTRAINTS = "Kept edges", "Korunan kenar";
    CROSSING = "Crossing", "Kesişim";
    BAD_COUNT = "Bad triangles", "Kötü üçgen";
    TO_COME = "Edge to come", "Oluşacak kenar";
    WAITING = "Waiting", "Bekleyen";
    PLACED = "Added", "Eklenmiş";
    NEW_POINT = "New point", "Yeni nokta";
    BAD_TRIANGLE = "Bad triangle", "Kötü üçgen";
    FACING_EDGE = "Hull edge that faces it", "Noktaya bakan zarf kenarı";
    EMPTY_CIRCLE = "Empty circle", "Boş çember";
    FULL_CIRCLE = "Circle that holds it", "Noktayı içeren çember";
    RIM = "Rim of the cavity", "Oyuğun kenarı";
    NEW_TRIANGLE = "New triangle", "Yeni üçgen";
    OPEN_TRIANGLE = "Triangle to infinity", "Sonsuza uzanan üçgen";
}
