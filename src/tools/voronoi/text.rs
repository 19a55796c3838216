use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const START: usize = 0;
    pub const STOP: usize = 2;
    pub const CUT: usize = 3;
    pub const DUAL: usize = 4;
    pub const CENTRE: usize = 5;
    pub const JOIN: usize = 6;
    pub const END: usize = 7;
}

words! {
    TITLE = "Voronoi diagram", "Voronoi diyagramı";
    SUMMARY = "Every place belongs to its nearest well. Drag the wells and watch the borders move.",
        "Her yer en yakın kuyuya aittir. Kuyuları sürükleyin, sınırların kayışını izleyin.";
    CODE = "the cell of P starts as the whole box
for each other well Q, nearest first:
  stop if Q is too far away to matter
  keep P’s side of the bisector of P and Q
for all cells, triangulate the wells
  mark the centre of each triangle’s circle
  join the centres across each edge
every place is in its nearest well’s cell",
"P’nin bölgesi önce kutunun tamamıdır
en yakından başlayarak her Q kuyusu için:
  Q etkileyemeyecek kadar uzaksa dur
  orta dikmenin P tarafını tut
bütün bölgeler için kuyuları üçgenle
  her üçgenin çemberinin merkezini işaretle
  merkezleri her kenarın üzerinden birleştir
her yer en yakın kuyunun bölgesindedir";

    THREE_WELLS = "Three wells", "Üç kuyu";
    SIX_PHARMACIES = "Six pharmacies", "Altı eczane";
    TWENTY_VILLAGES = "Twenty villages with roads", "Yollarıyla yirmi köy";
    SOHO = "Soho, 1854", "Soho, 1854";
    SHADE = "Shade by", "Renklendirme";
    NOTHING = "Nothing", "Yok";
    COUNT = "Count", "Sayı";
    DENSITY = "Density", "Yoğunluk";
    AREA = "Area", "Alan";
    COLUMN = "Column", "Sütun";
    CLOSED = "Closed sites", "Kapalı merkezler";
    COUNTED = "Points to count", "Sayılacak noktalar";
    ABOUT_COUNTED = "Points that are counted into the cells", "Bölgelere dağıtılıp sayılacak noktalar";
    TWO_TEAMS = "Two teams", "İki takım";
    SHOW_DUAL = "Join neighbours (the Delaunay dual)", "Komşuları birleştir (Delaunay ikizi)";
    SHOW_CENTRES = "Show the vertices (circumcentres)", "Köşeleri göster (çevrel çember merkezleri)";
    SHOW_BISECTORS = "Show the bisectors", "Orta dikmeleri göster";
    SHOW_UNBOUNDED = "Mark the cells that go on for ever", "Sonsuza uzanan bölgeleri işaretle";
    ABOUT_CSV = "The cells, for a spreadsheet or a GIS", "Bölgeler; bir hesap tablosu ya da CBS için";
    TAP = "What a tap does", "Dokunuşun etkisi";
    ADD = "Add", "Ekle";
    SELECT = "Select", "Seç";
    PROBE = "Probe", "Sorgu noktası";
    TEAM = "Team", "Takım";
    TEAMS = "Teams", "Takımlar";
    SELECTED = "Selected cell", "Seçili bölge";

    START = "With no rivals, {0} would have the whole box. The others now take their share, the nearest first.",
        "Rakibi olmasa kutunun tamamı {0} kuyusunun olurdu. Şimdi ötekiler, en yakından başlayarak paylarını alıyor.";
    CUTS = "{1} is {2} from {0}, so their bisector passes {3} from each. What lies beyond it is nearer to {1}, and is cut away.",
        "{1} ile {0} arası {2}; orta dikmeleri ikisine de {3} uzaklıktan geçiyor. Ötesi {1} kuyusuna daha yakın olduğundan kesilip atılıyor.";
    MISSES = "{1} is {2} from {0}, but their bisector misses what is left of the cell.",
        "{1} ile {0} arası {2}, ama orta dikmeleri bölgeden geriye kalanı kesmiyor.";
    SAME_PLACE = "{1} stands exactly where {0} does. The earlier of the two has the cell.",
        "{1} tam {0} kuyusunun yerinde. Bölge, ikisinden önce gelenindir.";
    ALL_MET = "Once every other well has had its turn, the cell of {0} is done. It has {1} {1|neighbour|neighbours}.",
        "Öteki kuyuların hepsi payını alınca {0} kuyusunun bölgesi tamamlanıyor. {1} komşusu var.";
    OUT_OF_REACH = "No corner is more than {1} from {0}, and every other well is more than {2} away. None can cut, so the cell is done.",
        "Hiçbir köşe {0} kuyusuna {1} birimden uzak değil; kalan kuyuların hepsi {2} birimden uzakta. Hiçbiri kesemez; bölge tamam.";
    DUAL = "Cutting every cell like that is slow. The Delaunay triangulation, with its {0} {0|triangle|triangles}, already knows who borders on whom.",
        "Her bölgeyi böyle kesmek yavaştır. {0} üçgenli Delaunay üçgenlemesi kimin kiminle komşu olduğunu zaten biliyor.";
    CENTRE = "The circle of {0} has its centre at {1}, which is {2} from all three wells. Their cells meet there.",
        "{0} çemberinin merkezi {1}; üç kuyuya da uzaklığı {2}. Üçünün bölgesi orada buluşuyor.";
    JOINED = "The centres on the two sides of each edge are joined along its bisector. Across the hull, the border runs on for ever.",
        "Her kenarın iki yanındaki merkezler, kenarın orta dikmesi boyunca birleştiriliyor. Dışbükey zarfın kenarlarında sınır sonsuza uzanıyor.";
    LIKEWISE = "These bisectors bend, so no triangulation gives them. The cell of {0} is cut out likewise, and has {1} {1|neighbour|neighbours}.",
        "Bu sınırlar kırık çizgi olduğundan bir üçgenlemeden okunamaz. {0} kuyusunun bölgesi de aynı yolla kesiliyor; {1} komşusu var.";
    DONE = "{0} wells share the box, and every place belongs to the nearest. {1} of the cells {1|goes|go} on for ever.",
        "Kutuyu {0} kuyu paylaşıyor; her yer en yakın kuyunun. Bölgelerden {1} tanesi sonsuza uzanıyor.";
    ALONE = "{0} has the whole box to itself.", "Kutunun tamamı {0} kuyusunun.";
    NO_CELL = "No part of the box belongs to {0}.", "Kutunun hiçbir yeri {0} kuyusuna ait değil.";
    NEIGHBOURS = "The cell of {0} has {1} {1|neighbour|neighbours}: {2}. Press play to see it cut out.",
        "{0} kuyusunun bölgesinin {1} komşusu var: {2}. Nasıl kesildiğini görmek için Oynat’a basın.";
    PROBE_OUTSIDE = "The probe at {0} is outside the box, where there are no cells. Choose Probe and tap inside it.",
        "{0} konumundaki sorgu noktası kutunun dışında; orada bölge yok. “Sorgu noktası”nı seçip kutunun içine dokunun.";
    PROBED = "The probe at {0} is {2} from {1} and {4} from {3}, so it is in the cell of {1}.",
        "{0} konumundaki sorgu noktasının {1} kuyusuna uzaklığı {2}, {3} kuyusuna {4}; demek ki {1} bölgesinde.";
    ON_BORDER = "The probe at {0} is {3} from both {1} and {2}. It is a tie, as it is all along their border.",
        "{0} konumundaki sorgu noktasının hem {1} hem {2} kuyusuna uzaklığı {3}. Sınırları boyunca olduğu gibi burada da eşitlik var.";
    ON_CORNER = "The probe at {0} is {4} from {1}, {2} and {3} alike, as at a vertex where their cells meet.",
        "{0} konumundaki sorgu noktasının {1}, {2} ve {3} kuyularına uzaklığı aynı: {4}. Üç bölgenin buluştuğu köşede böyle olur.";

    WELLS = "Wells", "Kuyu";
    WELL = "Well", "Kuyu";
    WELL_AT = "{0} · {1}", "{0} · {1}";
    NEAREST = "Nearest", "En yakın";
    SECOND = "Second nearest", "İkinci en yakın";
    DIFFERENCE = "Difference", "Fark";
    CELL = "The cell so far", "Şimdiki bölge";
    CUT_AWAY = "Cut away", "Kesilen";
    RIVAL = "Rival", "Rakip";
    BISECTOR = "Bisector", "Orta dikme";
    DELAUNAY_EDGE = "Delaunay edge", "Delaunay kenarı";
    NO_BORDER = "Delaunay edge with no border in the box", "Kutuda sınırı olmayan Delaunay kenarı";
    NEIGHBOUR = "Neighbours", "Komşular";
    FRONT = "Front line", "Cephe hattı";
    UNBOUNDED = "Goes on for ever", "Sonsuza uzanıyor";
}
