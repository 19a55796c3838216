use crate::noise::Feature;
use crate::words::{Text, words};

/// The lines of [`CODE`].
pub mod line {
    pub const SEARCH: usize = 3;
    pub const COLOUR: usize = 6;
    pub const MATERIAL: usize = 7;
}

/// A label that is the same in every language.
pub const fn symbol(text: &'static str) -> Text {
    Text::new(text, text)
}

/// What a feature measures, as a phrase about one pixel.
pub fn meaning(feature: Feature) -> Text {
    match feature {
        Feature::F1 => IS_F1,
        Feature::F2 => IS_F2,
        Feature::F3 => IS_F3,
        Feature::F4 => IS_F4,
        Feature::F2MinusF1 => IS_F2_F1,
        Feature::F3MinusF2 => IS_F3_F2,
        Feature::F4MinusF3 => IS_F4_F3,
        Feature::SmoothF1 => IS_SMOOTH,
        Feature::Edge => IS_EDGE,
        Feature::Cell => IS_CELL,
    }
}

words! {
    TITLE = "Voronoi texture", "Voronoi dokusu";
    SUMMARY = "A shader colours every pixel by how far away its nearest sites are.",
        "Bir gölgelendirici her pikseli, en yakın merkezlere uzaklığına göre boyar.";
    CODE = "for each pixel, all at once:
  p = uv × scale, shifted by the warp
  for each lattice cell near p:
    site = cell + hash(cell, seed)
    keep the least distances, F1 to F4
  value = profile(feature / spread)
  colour = ramp(value)
  height, normal and the rest follow",
"her piksel için, hepsi aynı anda:
  p = uv × ölçek; bükülmeyle kaydır
  p’ye yakın her ızgara hücresi için:
    merkez = hücre + karma(hücre, tohum)
    en küçük uzaklıkları tut: F1 … F4
  değer = profil(özellik / yayılım)
  renk = geçiş(değer)
  yükseklik, normal ve ötekiler bundan çıkar";

    MAP = "Map", "Harita";
    ALBEDO = "Albedo", "Albedo";
    HEIGHT = "Height", "Yükseklik";
    ROUGHNESS = "Roughness", "Pürüzlülük";
    AO = "Ambient occlusion", "Ortam gölgesi";
    METALLIC = "Metallic", "Metalik";
    GROUT_METALLIC = "Metallic grout", "Metalik derz";
    OPACITY = "Opacity", "Örtücülük";
    ID = "Cell id", "Hücre kimliği";
    HORIZON = "Horizon", "Ufuk";
    FORM = "Form", "Biçim";
    CELLS = "Cells", "Hücreler";
    SHINGLES = "Shingles", "Pullar";
    BUBBLES = "Bubbles", "Kabarcıklar";
    CURL = "Curl", "Kıvrılma";
    SKY = "Sky behind the cloud", "Bulutun ardında gökyüzü";
    TILE = "Seamless tile", "Dikişsiz karo";
    VIEW = "View", "Görünüm";
    FLAT = "Flat", "Düz";
    LIT = "Lit", "Işıklı";
    SPHERE = "Sphere", "Küre";
    CUBE = "Cube", "Küp";
    VOLUME = "Volume", "Hacim";
    PATTERN = "Pattern", "Desen";
    FEATURE = "Feature", "Özellik";
    SMOOTH_F1 = "Smooth F1", "Yumuşak F1";
    EDGE = "Distance to the edge", "Kenara uzaklık";
    CELL = "One value for each cell", "Her hücreye bir değer";
    SMOOTHNESS = "Smoothness", "Yumuşaklık";
    EXPONENT = "Exponent", "Üs";
    SCALE = "Scale", "Ölçek";
    STRETCH = "Stretch", "Uzatma";
    RANDOMNESS = "Randomness", "Rastgelelik";
    STAGGER = "Stagger the rows", "Sıraları şaşırt";
    DIMENSIONS = "Dimensions", "Boyut";
    SLICE = "Slice", "Kesit";
    FRACTAL = "Detail and warp", "Ayrıntı ve bükülme";
    DETAIL = "Detail", "Ayrıntı";
    LACUNARITY = "Lacunarity", "Oktav oranı";
    WARP = "Warp", "Bükülme";
    WARP_SCALE = "Scale of the warp", "Bükülme ölçeği";
    COLOUR = "Colour", "Renk";
    SPREAD = "Spread", "Yayılım";
    PROFILE = "Profile", "Profil";
    SMOOTH = "Smooth", "Yumuşak";
    LINEAR = "Linear", "Doğrusal";
    ROUND = "Round", "Yuvarlak";
    CRATER = "Crater", "Krater";
    INVERT = "Invert", "Ters çevir";
    RAMP = "Colour ramp", "Renk geçişi";
    VARIATION = "Variation between cells", "Hücreler arası farklılık";
    SURFACE = "Surface", "Yüzey";
    GROUT = "Grout width", "Derz genişliği";
    GROUT_COLOUR = "Grout colour", "Derz rengi";
    BEVEL = "Bevel", "Pah";
    ROUNDNESS = "Round corners", "Köşe yuvarlaklığı";
    RELIEF = "Relief", "Kabartma";
    DEPTH = "Depth", "Derinlik";
    GRAIN = "Grain", "Tanecik";
    GLOSS = "Gloss", "Parlaklık";
    GLOW = "Glow", "Işıma";
    EXPORT = "Exported maps", "Dışa aktarılan haritalar";
    SIZE = "Size in pixels", "Piksel cinsinden boyut";
    GREEN = "Green of the normal map", "Normal haritasının yeşili";
    CAMERA = "Camera", "Kamera";
    ZOOM = "Zoom", "Yakınlık";
    YAW = "Turn", "Dönüş";
    PITCH = "Tilt", "Eğim";
    HOW_IT_WORKS = "How it works", "Nasıl çalışır";
    WALK = "Show", "Göster";
    NO_WALK = "The material", "Malzeme";
    PIXEL_WALK = "One pixel", "Tek piksel";
    PIPELINE_WALK = "The pipeline", "İş hattı";
    PIXEL = "Pixel", "Piksel";
    MISSES = "Mark where a plain 3×3 search is wrong", "Yalın 3×3 aramanın yanıldığı yerleri işaretle";

    ABOUT_PNG = "The chosen map. Drop it on this page to get its settings back", "Seçili harita. Ayarlarını geri almak için bu sayfaya bırakın";
    ABOUT_ZIP = "All ten maps, with a glTF material", "On haritanın tümü ve bir glTF malzemesi";
    ABOUT_PREVIEW = "The lit view, as a square picture", "Işıklı görünüm; kare bir resim olarak";
    NO_TILE = "These maps will not tile. Turn on “{0}” (tile) if they should.", "Bu haritalar döşenemez. Gerekiyorsa “{0}” (tile) ayarını açın.";
    ODD_ROWS = "With {0} rows the stagger breaks at the tile’s edge. A scale of {1} mends it.", "{0} sırada şaşırtma karonun kenarında bozulur. Ölçek {1} olursa düzelir.";
    EVEN_ROWS = "Use {0} rows", "{0} sıra kullan";
    SHOWS_EMISSION = "The emission map is the light that the surface gives. Glow sets how much, and the grout gives none.",
        "Işıma haritası, yüzeyin yaydığı ışıktır. Miktarını Işıma belirler; derz ışık yaymaz.";
    SHOWS_METALLIC = "White is metal, which only mirrors, and black is anything else.", "Beyaz, yalnızca yansıtan metaldir; siyah ise geri kalan her şey.";
    SHOWS_OPACITY = "White hides what is behind it, and black lets it all through.", "Beyaz, ardındakini gizler; siyah ise tümüyle gösterir.";
    SHOWS_ID = "Each cell has a random colour of its own, so an engine can treat cells one by one.",
        "Her hücrenin kendine ait rastgele bir rengi var; böylece oyun motoru hücreleri tek tek işleyebilir.";
    SHOWS_ORM = "Three maps in one image: occlusion in red, roughness in green and metal in blue.",
        "Tek resimde üç harita: kırmızıda ortam gölgesi, yeşilde pürüzlülük, mavide metal.";
    SHOWS_HORIZON = "Each pixel looks at the heights round it in eight directions, and is darker the more sky they hide.",
        "Her piksel sekiz yönde çevresindeki yüksekliklere bakar; gökyüzü ne kadar örtülüyse o kadar koyudur.";
    SHOWS_SHINGLES = "Each site carries a disc, and each disc lies over those below it.", "Her merkez bir disk taşıyor; her disk altındakilerin üstüne biniyor.";
    SHOWS_BUBBLES = "Each site carries a dome of a random size, and each pixel shows the highest one over it.",
        "Her merkez rastgele boyda bir kubbe taşıyor; her piksel, üzerindeki en yüksek kubbeyi gösteriyor.";
    ABOUT_WGSL = "The shader, for WebGPU and Bevy", "Gölgelendirici; WebGPU ve Bevy için";
    ABOUT_GLSL = "The shader, for OpenGL and WebGL2", "Gölgelendirici; OpenGL ve WebGL2 için";
    ABOUT_HLSL = "The shader, for Direct3D", "Gölgelendirici; Direct3D için";
    ABOUT_HTML = "One page that runs this picture on WebGPU", "Bu resmi WebGPU ile çalıştıran tek bir sayfa";

    IS_F1 = "F1, the distance to its nearest site", "en yakın merkeze uzaklığı (F1)";
    IS_F2 = "F2, the distance to its second-nearest site", "ikinci en yakın merkeze uzaklığı (F2)";
    IS_F3 = "F3, the distance to its third-nearest site", "üçüncü en yakın merkeze uzaklığı (F3)";
    IS_F4 = "F4, the distance to its fourth-nearest site", "dördüncü en yakın merkeze uzaklığı (F4)";
    IS_F2_F1 = "F2 − F1: how much further its second-nearest site is than its nearest", "en yakın iki merkeze uzaklıklarının farkı (F2 − F1)";
    IS_F3_F2 = "F3 − F2: how much further its third-nearest site is than its second", "üçüncü ve ikinci merkeze uzaklıklarının farkı (F3 − F2)";
    IS_F4_F3 = "F4 − F3: how much further its fourth-nearest site is than its third", "dördüncü ve üçüncü merkeze uzaklıklarının farkı (F4 − F3)";
    IS_SMOOTH = "a soft minimum of the distances to the sites near it", "yakın merkezlere uzaklıklarının yumuşatılmış en küçüğü";
    IS_EDGE = "the distance to the border of its cell", "hücresinin sınırına uzaklığı";
    IS_CELL = "a random number that belongs to its nearest site", "en yakın merkezine ait rastgele bir sayı";
    SHOWS = "Each pixel is coloured by {0}.", "Her pikselin rengini {0} belirliyor.";
    SHOWS_LIT = "All the maps work together under a lamp. Each pixel starts from {0}.", "Bütün haritalar bir lambanın altında birlikte çalışıyor. Her pikselin çıkış noktası, {0}.";
    SHOWS_WRAPPED = "The flat material is wrapped round the shape. Drag to turn it.", "Düz malzeme şeklin üzerine sarılmış. Döndürmek için sürükleyin.";
    SHOWS_SOLID = "The shape is carved from solid noise, so nothing stretches and there is no seam. Drag to turn it.",
        "Şekil üç boyutlu gürültüden oyulmuş; ne esneme var ne dikiş. Döndürmek için sürükleyin.";
    SHOWS_VOLUME = "A ray from each pixel marches through a heap that solid noise has eaten into. Drag to turn it.",
        "Her pikselden çıkan bir ışın, üç boyutlu gürültünün kemirdiği bir yığının içinde adım adım ilerliyor. Döndürmek için sürükleyin.";
    SHOWS_TILES = "Nine copies of the tile. The lattice wraps round, so the middle one meets its neighbours without a seam.",
        "Karonun dokuz kopyası. Izgara yinelendiği için ortadaki, komşularıyla dikişsiz birleşiyor.";
    SHOWS_NO_TILES = "This pattern goes on without repeating. Turn on “Seamless tile” to make the middle square repeat.",
        "Bu desen hiç yinelenmeden sürüp gidiyor. Ortadaki karenin yinelenmesi için “Dikişsiz karo”yu açın.";
    SHOWS_MISSES = "In the red pixels a site outside the 3×3 block wins, so the usual shader is wrong. Try F4, or Manhattan distance.",
        "Kırmızı piksellerde 3×3 bloğun dışındaki bir merkez kazanıyor; alışılmış gölgelendirici orada yanılır. F4’ü ya da Manhattan uzaklığını deneyin.";
    SHOWS_HEIGHT = "The height map: white is high and black is low. It is saved with 16 bits.", "Yükseklik haritası: beyaz yüksek, siyah alçak. 16 bitle kaydedilir.";
    SHOWS_NORMAL = "The normal map: red, green and blue are the x, y and z of the way that the surface faces.",
        "Normal haritası: kırmızı, yeşil ve mavi, yüzeyin baktığı yönün x, y ve z bileşenleridir.";
    SHOWS_ROUGHNESS = "The roughness map: black is a mirror and white is matte.", "Pürüzlülük haritası: siyah ayna gibi, beyaz mat.";
    SHOWS_AO = "The occlusion map: low places get less light from the sky.", "Ortam gölgesi haritası: alçak yerler gökyüzünden daha az ışık alır.";
}

pub mod walk {
    crate::words::words! {
        LATTICE = "The pixel is in the lattice cell {0}, at {1} within it. Tap to choose another. This is the first octave, flat and unwarped.",
            "Piksel {0} ızgara hücresinde; hücre içindeki yeri {1}. Başka bir piksel için dokunun. Burada ilk oktav, düz ve bükülmemiş olarak görülüyor.";
        SITES = "No site is stored. This cell’s number hashes to {0}, and those bits put its site at {1}.",
            "Hiçbir merkez saklanmaz. Bu hücrenin numarasının karması {0}; bu bitler merkezini {1} konumuna koyuyor.";
        KEPT = "Cell {0} of 9: its site is {1} away, which makes it F{2} so far.", "9 hücreden {0}. hücre: merkezi {1} uzakta; şimdilik F{2} bu.";
        PASSED = "Cell {0} of 9: its site is {1} away, and nearer ones are known.", "9 hücreden {0}. hücre: merkezi {1} uzakta; daha yakınları zaten bulundu.";
        ENOUGH = "F{0} is {1}, and the edge of the block is {2} away. No site outside can be nearer, so every other cell is skipped.",
            "F{0} = {1}; bloğun kenarı ise {2} uzakta. Dışarıdaki hiçbir merkez daha yakın olamaz; öteki hücreler atlanıyor.";
        FURTHER = "F{0} is {1}, but the edge of the block is only {2} away. {3} more {3|cell is|cells are} near enough to search, and {4} are skipped.",
            "F{0} = {1}, ama bloğun kenarı yalnızca {2} uzakta. Yeterince yakın {3} hücre daha aranıyor, {4} hücre atlanıyor.";
        DISTANCES = "The search is done: F1 is {0} and F2 is {1}.", "Arama bitti: F1 = {0}, F2 = {1}.";
        PLAIN_RIGHT = "A plain 3×3 search would have agreed here.", "Yalın 3×3 arama da burada aynı sonucu verirdi.";
        PLAIN_WRONG = "A plain 3×3 search would have said that F{0} is {1}, not {2}.", "Yalın 3×3 arama F{0} için {2} yerine {1} bulurdu.";
        COLOUR = "The feature is {0}. That is {1} of the way along the ramp, so the pixel’s colour is {2}. All other pixels do the same at once.",
            "Özelliğin değeri {0}. Renk geçişindeki yeri {1}; pikselin rengi {2} oluyor. Öteki bütün pikseller de aynı anda bunu yapıyor.";
        SEARCHED = "Cells searched", "Aranan hücre";
        SKIPPED = "Skipped", "Atlanan";
        NEAREST = "Nearest so far", "Şimdilik en yakınlar";
        REACH = "A site must be in here to win", "Kazanmak için merkez bunun içinde olmalı";
    }
}

pub mod pipeline {
    crate::words::words! {
        ADAPTER = "Adapter", "Bağdaştırıcı";
        DEVICE = "Device", "Aygıt";
        QUAD = "Quad", "Dörtgen";
        BUFFER = "Uniform buffer", "Uniform arabelleği";
        GROUP = "Bind group", "Bağlama grubu";
        PIPELINE = "Pipeline", "İş hattı";
        DRAW = "Draw", "Çizim";
        ABOUT_ADAPTER = "The page asks the browser for an adapter, which stands for one GPU. It got {0}.", "Sayfa tarayıcıdan, bir GPU’yu temsil eden bir bağdaştırıcı ister. Gelen: {0}.";
        ABOUT_DEVICE = "The adapter gives a device, which makes every other object, and a queue, which takes work to the GPU.",
            "Bağdaştırıcı, öteki bütün nesneleri üreten bir aygıt ile işleri GPU’ya taşıyan bir kuyruk verir.";
        ABOUT_QUAD = "A GPU draws only triangles. Two of them, made from four vertex numbers, cover the whole canvas.",
            "GPU yalnızca üçgen çizer. Dört köşe numarasından üretilen iki üçgen tuvalin tamamını kaplar.";
        ABOUT_BUFFER = "The settings travel as {0} bytes that every pixel reads. Bytes 12 to 15 are the scale, {1}: {2}. The Learn tab shows more.",
            "Ayarlar, her pikselin okuduğu {0} bayt olarak taşınır. 12 ile 15 arasındaki baytlar ölçektir ({1}): {2}. Devamı Öğren sekmesinde.";
        ABOUT_GROUP = "A bind group plugs that buffer into the socket that the shader calls @group(0) @binding(0).",
            "Bağlama grubu bu arabelleği, gölgelendiricinin @group(0) @binding(0) dediği yuvaya takar.";
        ABOUT_PIPELINE = "{0} lines of WGSL are compiled into a pipeline: one function places the corners, and one colours a pixel.",
            "{0} satır WGSL bir işlem hattına derlenir: bir işlev köşeleri yerleştirir, bir işlev de pikseli boyar.";
        ABOUT_DRAW = "One call draws the four corners, and the GPU runs the shader for {0} × {1} = {2} pixels.",
            "Tek bir çağrı dört köşeyi çizer; GPU da gölgelendiriciyi {0} × {1} = {2} piksel için çalıştırır.";
        OFFSET = "Byte", "Bayt";
        FIELD = "Field", "Alan";
        VALUE = "Value", "Değer";
        BYTES = "Bytes", "Baytlar";
    }
}
