use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const GRID: usize = 0;
    pub const FIRST: usize = 1;
    pub const PICK: usize = 2;
    pub const TEST: usize = 5;
    pub const ACCEPT: usize = 6;
    pub const RETIRE: usize = 7;
    pub const GAPS: usize = 8;
    pub const END: usize = 9;
}

words! {
    TITLE = "Poisson disk sampling", "Poisson disk örneklemesi";
    SUMMARY = "Scatter trees at random, but never too close together.", "Ağaçları rastgele, ama asla birbirine çok yaklaştırmadan dağıtın.";
    CODE = "lay a grid of cells r/√2 wide
place a first point, and make it active
while there is an active point P:
  up to k times:
    throw a candidate r to 2r from P
    outside, or within r of a point? miss
    else it is a new active point; stop
  if all k missed, P retires
if asked, put a point in every gap
no two points are closer than r",
"hücreleri r/√2 eninde bir ızgara kur
ilk noktayı koy ve etkin yap
etkin bir P noktası olduğu sürece:
  en çok k kez:
    P’den r ile 2r uzağa bir aday seç
    dışarıda ya da çok yakınsa reddet
    değilse yeni bir etkin noktadır; dur
  hepsi reddedilirse P artık etkin değil
istenirse her boşluğa bir nokta koy
hiçbir iki nokta r’den yakın değildir";

    FIELD = "A field", "Tarla";
    LAKESIDE = "Round a lake", "Göl çevresi";
    RADIUS = "Radius", "Yarıçap";
    TRIES = "Tries", "Deneme sayısı";
    SPARSE = "Much of the area has no point near it: where it is narrower than the radius, or the tries are few, the candidates run out. The setting “{0}” (maximal) fills it.",
        "Alanın önemli bir kısmının yakınında nokta yok: yarıçaptan dar yerlerde ya da deneme sayısı azken adaylar tükeniyor. “{0}” (maximal) ayarı bu kısımları doldurur.";
    MAXIMAL = "Close the gaps", "Boşlukları kapat";
    TILE = "Wrap round, to make a tile", "Döşenebilir yap";
    UNIFORM_COUNT = "Uniform trees to compare with", "Karşılaştırılacak rastgele ağaç sayısı";

    START = "No two points may be closer than {0}. The grid’s cells are {1} wide, so each can hold only one.",
        "Hiçbir iki nokta birbirine {0} birimden yakın olamaz. Izgara hücrelerinin eni {1}; her birine yalnızca bir nokta sığar.";
    FIRST = "The first point falls at random, at {0}, and is active.", "İlk nokta rastgele bir yere, {0} konumuna düşüyor ve etkin oluyor.";
    RESTART = "No throw reached {0}, so a new point starts there.", "Hiçbir aday {0} konumuna ulaşmadı; orada yeni bir nokta başlıyor.";
    PICKED = "Active point {0} is picked. It throws candidates into the ring from {1} to {2} round it.",
        "Etkin noktalardan {0} numaralı olan seçiliyor. Çevresinde {1} ile {2} arasındaki halkadan rastgele adaylar seçilecek.";
    OUTSIDE = "Try {0} falls outside the area, and is rejected.", "{0}. deneme alanın dışına düşüyor ve reddediliyor.";
    TOO_CLOSE = "Try {0} is {1} from point {2}. That is less than {3}, so it is rejected.",
        "{0}. denemenin {2} numaralı noktaya uzaklığı {1}. Bu {3} birimden az; aday reddediliyor.";
    ACCEPTED = "Try {0} has no point within {1} in the cells round it. It becomes point {2}, and is active.",
        "{0}. denemenin çevresindeki hücrelerde {1} birimden yakın nokta yok. Aday {2} numaralı nokta oluyor; artık etkin.";
    RETIRED = "Point {0} has missed {1} {1|time|times}, so its ring is probably full. It retires.",
        "{0} numaralı noktanın {1} adayı reddedildi; halkası büyük olasılıkla dolu. Artık etkin değil.";
    GAPS = "No point is active, yet the red places are more than {0} from every point. Random throws missed these gaps.",
        "Etkin nokta kalmadı, ama kırmızı yerler her noktaya {0} birimden uzak. Bu boşluklara hiç aday düşmemiş.";
    FILLED = "Point {0} closes a gap at {1}.", "{0} numaralı nokta, {1} konumundaki boşluğu kapatıyor.";
    DONE = "{0} {0|tree stands|trees stand} here, and no two are closer than {1}.", "Burada {0} ağaç var; hiçbir ikisi {1} birimden yakın değil.";
    TILED = "{0} {0|tree stands|trees stand} on the tile. No two are closer than {1}, across its edges too.",
        "Karoda {0} ağaç var. Kenarların ötesinde de hiçbir ikisi {1} birimden yakın değil.";
    COMPARED = "Of {0} Poisson {0|tree|trees}, no two are closer than {1}. Of {2} uniformly random {2|one|ones}, {3} {3|pair is|pairs are}.",
        "{0} Poisson ağacından hiçbir ikisi {1} birimden yakın değil. Düzgün dağılımlı rastgele {2} ağaçta ise böyle {3} çift var.";
    NO_GAPS = "{0} of the Poisson trees closed gaps.", "Poisson ağaçlarından {0} tanesi boşluk kapattı.";

    POISSON = "Poisson disk", "Poisson disk";
    UNIFORM = "Uniform random", "Düzgün dağılımlı rastgele";
    POISSON_TREES = "Poisson trees", "Poisson ağacı";
    UNIFORM_TREES = "Uniform trees", "Rastgele ağaç";
    CLOSE_PAIRS = "Close pairs", "Yakın çift";
    TREES = "Trees", "Ağaç";
    TREE = "Tree", "Ağaç";
    POINTS = "Points", "Nokta";
    ACTIVE = "Active", "Etkin";
    RETIRED_POINT = "Retired", "Etkin değil";
    THROWER = "Throwing", "Seçilen";
    RING = "Its ring", "Halkası";
    REJECTED = "Rejected", "Reddedilen";
    NEW_POINT = "New point", "Yeni nokta";
    CHECKED = "Cells checked", "Bakılan hücreler";
    GRID = "Grid", "Izgara";
    GAP = "Gap", "Boşluk";
    COPY = "Copy in the next tile", "Komşu karodaki kopya";
    CLOSE_PAIR = "Too close", "Çok yakın";
}
