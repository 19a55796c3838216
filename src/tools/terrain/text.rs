use crate::words::words;

/// The lines of [`CODE`] and of [`GREEDY`], which end alike.
pub mod line {
    pub const GIVEN: usize = 0;
    pub const TRIANGULATE: usize = 1;
    pub const INSERT: usize = 3;
    pub const SHADE: usize = 4;
    pub const CONTOUR: usize = 5;
    pub const PROBE: usize = 6;
}

words! {
    TITLE = "Terrain", "Arazi";
    SUMMARY = "Turn scattered heights or a heightmap into a surface with contours.", "Dağınık yükseklikleri ya da bir yükseklik haritasını eş yükselti eğrili bir yüzeye çevirin.";
    CODE = "take the points and their heights
triangulate them, as seen from above
  keep each break line as an edge
  lift each corner to its height
shade each triangle by its slope
join the places where edges cross a level
height = weighted mean of the neighbours",
"noktaları ve yüksekliklerini al
yukarıdan bakarak üçgenle
  her kırık hattını kenar olarak koru
  her köşeyi kendi yüksekliğine kaldır
her üçgeni eğimine göre gölgele
kenarların bir düzeyi kestiği yerleri birleştir
yükseklik = komşuların ağırlıklı ortalaması";
    GREEDY = "take the heightmap’s four corners
until no pixel is too far from the mesh:
  find the pixel that is furthest
  insert it, keeping the mesh Delaunay
shade each triangle by its slope
join the places where edges cross a level
height = weighted mean of the neighbours",
"yükseklik haritasının dört köşesini al
ağdan fazla uzak piksel kalmayana dek:
  ağa en uzak pikseli bul
  onu ekle; ağı Delaunay olarak koru
her üçgeni eğimine göre gölgele
kenarların bir düzeyi kestiği yerleri birleştir
yükseklik = komşuların ağırlıklı ortalaması";

    SURVEY = "52 surveyed heights", "Ölçülmüş 52 yükseklik";
    RAIN = "Rain gauges (made up)", "Yağış ölçerler (uydurma)";
    HILLS = "A heightmap", "Yükseklik haritası";
    INTERVAL = "Contour interval (0: to suit)", "Eğri aralığı (0: otomatik)";
    ERROR = "Largest error", "En büyük hata";
    SCALE = "Scale of heights", "Yükseklik ölçeği";
    INTERPOLATION = "Interpolation", "Ara değer";
    LINEAR = "Linear", "Doğrusal";
    NATURAL = "Natural neighbours", "Doğal komşular";
    PROBE = "Probe", "Sorgu noktası";
    SHOW_MESH = "Show the triangles", "Üçgenleri göster";
    SIZE = "Heightmap size", "Yükseklik haritası boyutu";
    ABOUT_GEOJSON = "The contours, for a GIS", "Eş yükselti eğrileri; CBS için";
    ABOUT_GLTF = "The surface as a mesh", "Yüzey; üçgen ağı olarak";
    ABOUT_HEIGHTMAP = "A 16-bit PNG, from lowest to highest", "En alçaktan en yükseğe 16 bitlik PNG";
    ABOUT_STL = "A closed solid, for printing", "3B yazıcı için kapalı bir katı";
    ABOUT_OUTLINES = "The contours alone, as an SVG", "Yalnızca eğriler; SVG olarak";

    SURVEY_CREDIT = "Heights in feet; x and y in units of 50 feet. From J. C. Davis, Statistics and Data Analysis in Geology (1973).",
        "Yükseklikler fit, x ve y 50 fitlik birimler cinsinden. Kaynak: J. C. Davis’in jeolojide istatistik kitabı (1973).";
    MADE_UP = "These readings, in millimetres of rain, are made up.", "Milimetre cinsinden bu yağış değerleri uydurmadır.";
    NO_HEIGHTS = "These points have no heights. Open a file that has them, or give a link such as pts=0,0;4,0;0,4&columns=z;10;12;15.",
        "Bu noktaların yüksekliği yok. Yükseklikleri olan bir dosya açın ya da pts=0,0;4,0;0,4&columns=z;10;12;15 gibi bir bağlantı verin.";
    DRAPED = "{0} {0|point has|points have} no height, the first being {1}. Each is given that of the surface through the others.",
        "{0} noktanın yüksekliği yok; ilki {1}. Her birine, öteki noktalardan geçen yüzeyin oradaki yüksekliği verildi.";
    BAD_HEIGHT = "The height of {0} is beyond 1e60.", "{0} için yükseklik 1e60’ı aşıyor.";
    TOO_MANY_POINTS = "The mesh would have more than {0} points. Allow a larger error.", "Ağda {0} noktadan fazlası olurdu. Daha büyük bir hataya izin verin.";
    TOO_MANY_CONTOURS = "Contours at an interval of {0} would have more than {1} points. Choose a larger one.",
        "{0} aralıklı eğrilerde {1} noktadan fazlası olurdu. Daha büyük bir aralık seçin.";

    GIVEN = "The height is known at {0} {0|place|places}, from {1} to {2}. What is it in between?", "Yükseklik {0} yerde biliniyor; {1} ile {2} arasında değişiyor. Peki aralarında kaçtır?";
    GIVEN_GRID = "The heightmap has {0} × {1} pixels. A mesh through all of them has {2} triangles, and most of them are not needed.",
        "Yükseklik haritası {0} × {1} piksel. Hepsinden geçen bir ağda {2} üçgen olur; bunların çoğu gereksiz.";
    TRIANGULATED = "Delaunay joins near points in {0} {0|triangle|triangles}. Its triangles are as fat as any can be, so none reaches far for its heights.",
        "Delaunay, yakın noktaları {0} üçgenle birleştiriyor. Üçgenleri olabildiğince dolgun olduğundan hiçbiri yüksekliğini çok uzaktan almıyor.";
    INSERTING = "With {0} vertices, the worst pixel is {1} from the mesh. It becomes the next vertex.", "{0} köşe varken en kötü piksel ağdan {1} uzakta. Sıradaki köşe o oluyor.";
    SIMPLIFIED = "With {0} vertices and {1} triangles, no pixel is further than {2} from the mesh.", "{0} köşe ve {1} üçgenle hiçbir piksel ağdan {2} birimden uzak değil.";
    SHADED = "Each triangle is a flat slope through its three corners. Colour shows the height, and light from the north-west the slope.",
        "Her üçgen, üç köşesinden geçen düz bir yamaç. Renk yüksekliği, kuzeybatıdan gelen ışık da eğimi gösteriyor.";
    ONE_LEVEL = "An edge with one end below {0} and the other not has one place at that height. Joining those places, triangle by triangle, gives a contour.",
        "Bir ucu {0} düzeyinin altında olup öteki olmayan her kenarda o yükseklikte tek bir yer var. Bu yerler üçgen üçgen birleştirilince eş yükselti eğrisi çıkıyor.";
    DONE = "{0} {0|contour|contours}, at an interval of {1}. Tap for the height at a place.", "{1} aralıkla {0} eş yükselti eğrisi. Bir yerin yüksekliği için oraya dokunun.";
    LIKE_NO_DATA = "The lowest height is {0}, which often stands for a missing one. It is taken as real.",
        "En düşük yükseklik {0}; bu sayı çoğu zaman eksik değer yerine yazılır. Gerçek bir yükseklik sayıldı.";
    SPIKE = "The mesh is {0} times as tall as it is wide. If the heights are in another unit than x and y, set their scale.",
        "Ağın yüksekliği genişliğinin {0} katı. Yükseklikler x ve y’den başka bir birimdeyse ölçeklerini ayarlayın.";
    IN_SPACE = "To show the relief, a unit of height is drawn as {0} units of the map. Drag to turn it.", "Engebe görünsün diye bir birim yükseklik, haritanın {0} birimi olarak çizildi. Döndürmek için sürükleyin.";
    OFF_THE_MESH = "{0} is outside the hull, where there are no neighbours all round to take a height from.", "{0} dışbükey zarfın dışında; orada yüksekliğin alınabileceği, çevreyi saran komşular yok.";
    LINEAR_HEIGHT = "The height at {0} is {1}. Each corner’s weight is the share of the triangle that lies opposite it.",
        "{0} konumunda yükseklik {1}. Her köşenin ağırlığı, üçgende onun karşısında kalan kısmın payı.";
    NATURAL_HEIGHT = "The height at {0} is {1}. A Voronoi cell there would take area from {2} neighbours, and each one’s weight is its share of that.",
        "{0} konumunda yükseklik {1}. Oradaki bir Voronoi bölgesi {2} komşudan alan alırdı; her komşunun ağırlığı, o alandaki payı.";

    HEIGHT = "Height", "Yükseklik";
    WEIGHT = "Weight", "Ağırlık";
    PERCENT = "{0}%", "%{0}";
    VERTICES = "Vertices", "Köşe";
    CONTOUR = "Contour", "Eş yükselti eğrisi";
    BREAK_LINE = "Break line", "Kırık hattı";
    WORST_PIXEL = "Worst pixel", "En kötü piksel";
    CROSSING = "Where an edge crosses the level", "Kenarın düzeyi kestiği yer";
}
