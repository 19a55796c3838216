use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const START: usize = 0;
    pub const BRIDGE: usize = 1;
    pub const CONVEX: usize = 4;
    pub const EMPTY: usize = 5;
    pub const CUT: usize = 6;
    pub const LAST: usize = 7;
    pub const END: usize = 8;
}

words! {
    TITLE = "Ear clipping", "Kulak kesme";
    SUMMARY = "Cut corners off a polygon, one ear at a time, until only triangles are left.",
        "Geriye yalnızca üçgenler kalana dek çokgenin kulaklarını birer birer kesin.";
    CODE = "walk the outline counter-clockwise
join each hole to it by a bridge
while more than 3 vertices are left:
  B = the next vertex, between A and C
  if ABC does not turn left: skip B
  if a vertex is in or on ABC: skip B
  cut ABC off, and remove B
what is left is the last triangle
n vertices gave n − 2 triangles",
"dış hattı saat yönünün tersine dolaş
her deliği ona bir köprüyle bağla
3’ten çok köşe kaldığı sürece:
  B = sıradaki köşe; komşuları A ve C
  ABC sola dönmüyorsa: B’yi atla
  ABC’de başka köşe varsa: B’yi atla
  ABC’yi kes ve B’yi çıkar
geriye kalan, son üçgendir
n köşeden n − 2 üçgen çıktı";

    RANDOM = "A random polygon", "Rastgele çokgen";
    U_ROOM = "U-shaped room", "U biçimli oda";
    L_ROOM = "L-shaped room", "L biçimli oda";
    STAR = "Star", "Yıldız";
    PILLAR = "Room with a pillar", "Sütunlu oda";
    CAVE = "Cave", "Mağara";
    BOW_TIE = "Edges that cross", "Kesişen kenarlar";

    START = "This polygon has {0} vertices, so it will make {0} − 2 = {1} {1|triangle|triangles}. Press play.",
        "Bu çokgenin {0} köşesi var; demek ki {0} − 2 = {1} üçgen çıkacak. Oynat’a basın.";
    START_WITH_HOLES = "This polygon has {0} vertices and {1} {1|hole|holes}. A bridge uses two vertices twice, so it will make {2} triangles.",
        "Bu çokgenin {0} köşesi ve {1} deliği var. Her köprü iki köşeyi ikişer kez kullandığından {2} üçgen çıkacak.";
    CLOCKWISE = "Its outline runs clockwise, so it is walked backwards.", "Dış hattı saat yönünde; bu yüzden tersten dolaşılıyor.";
    NO_EARS = "Ears cannot be trusted here.", "Burada kulaklara güvenilemez.";
    TOUCHING = "Two rings touch, which is valid but leaves no room for a bridge. A constrained Delaunay triangulation fills this polygon.",
        "İki halka birbirine değiyor. Bu geçerli, ama köprüye yer bırakmıyor. Çokgeni kısıtlı Delaunay üçgenlemesi dolduruyor.";
    SEVERAL_PARTS = "This polygon has several parts, which a constrained Delaunay triangulation fills all at once.",
        "Bu çokgenin birkaç parçası var; kısıtlı Delaunay üçgenlemesi hepsini birden dolduruyor.";
    TOO_LARGE = "Ear clipping grows slow above {0} vertices, so a constrained Delaunay triangulation fills this polygon.",
        "Kulak kesme {0} köşenin üzerinde yavaşlar; bu yüzden çokgeni kısıtlı Delaunay üçgenlemesi dolduruyor.";
    BRIDGED = "A bridge joins the hole’s vertex {0} to vertex {1}. The outline now goes in along it, round the hole and out again.",
        "Bir köprü, deliğin {0} köşesini {1} köşesine bağlıyor. Dış hat artık köprüden girip deliği dolaşıyor ve geri çıkıyor.";
    REFLEX = "At vertex {0} the outline turns right: the cross product is {1}. It is reflex, so it is no ear.",
        "Dış hat {0} köşesinde sağa dönüyor: vektörel çarpım {1}. Köşe içbükey; kulak olamaz.";
    FLAT = "At vertex {0} the outline runs straight on: the cross product is 0. Its triangle would have no area.",
        "Dış hat {0} köşesinde dümdüz ilerliyor: vektörel çarpım 0. Üçgeninin alanı olmazdı.";
    BLOCKED = "Vertex {0} is convex, but vertex {2} lies in or on the triangle {1}, so it is no ear.",
        "{0} köşesi dışbükey, ama {2} köşesi {1} üçgeninin içinde ya da üzerinde; kulak olamaz.";
    EAR = "Vertex {0} is convex (the cross product is {2}) and the triangle {1} is empty. It is an ear, and is cut off.",
        "{0} köşesi dışbükey (vektörel çarpım {2}) ve {1} üçgeni boş. Bu bir kulak; kesiliyor.";
    LAST = "Three vertices are left, so {0} is the last triangle.", "Üç köşe kaldı; son üçgen {0}.";
    DONE = "{0} vertices made {0} − 2 = {1} {1|triangle|triangles}, with no gap and no overlap.",
        "{0} köşeden {0} − 2 = {1} üçgen çıktı; ne boşluk var ne çakışma.";
    DONE_WITH_HOLES = "{0} vertices and {1} {1|hole|holes} made {0} + 2 × {1} − 2 = {2} triangles, with no gap and no overlap.",
        "{0} köşe ve {1} delikten {0} + 2 × {1} − 2 = {2} üçgen çıktı; ne boşluk var ne çakışma.";
    FILLED = "{0} {0|triangle fills|triangles fill} the polygon, and every vertex is used.", "Çokgeni {0} üçgen dolduruyor; her köşe kullanıldı.";
    FILLED_EVEN_ODD = "This polygon is not valid. A constrained Delaunay triangulation fills what lies behind an odd number of edges, with {0} {0|triangle|triangles}.",
        "Bu çokgen geçerli değil. Kısıtlı Delaunay üçgenlemesi, tek sayıda kenarın ardında kalan yerleri {0} üçgenle dolduruyor.";

    VERTICES = "Vertices", "Köşe";
    VERTEX = "Vertex", "Köşe";
    CONVEX = "Convex", "Dışbükey";
    EMPTY = "Empty", "Boş";
    OUTCOME = "Outcome", "Sonuç";
    YES = "yes", "evet";
    NO = "no", "hayır";
    IS_REFLEX = "reflex", "içbükey";
    IS_FLAT = "straight", "düz";
    IS_BLOCKED = "blocked by {0}", "{0} engelliyor";
    IS_CUT = "cut {0}", "{0} kesildi";
    IS_LAST = "last {0}", "son: {0}";
    CUT_OFF = "Cut off", "Kesilmiş";
    UNCUT = "Not yet cut", "Henüz kesilmemiş";
    TREE = "Tree of triangles", "Üçgen ağacı";
    BRIDGE = "Bridge", "Köprü";
    AN_EAR = "Ear", "Kulak";
    NOT_AN_EAR = "Not an ear", "Kulak değil";
    BLOCKER = "Vertex in the way", "Engelleyen köşe";
    TESTED = "Vertex tested", "Sınanan köşe";
}
