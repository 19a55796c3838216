//! The page's own words. Each tool keeps its words beside it.

use crate::words::words;

words! {
    TAGLINE = "Watch geometry being made", "Geometrinin oluşumunu izleyin";
    PITCH = "Triangulations, Voronoi diagrams and the textures built on them, one exact step at a time. Try your own points, then share any moment as a link or take the result into your engine.",
        "Üçgenlemeler, Voronoi diyagramları ve bunlardan üretilen dokular; adım adım ve kesin hesapla. Kendi noktalarınızı deneyin, istediğiniz anı bağlantıyla paylaşın ya da sonucu oyun motorunuza taşıyın.";
    START_HERE = "Start the first lesson", "İlk derse başlayın";
    DRAG_ME = "Drag a point, or tap to add one.", "Bir noktayı sürükleyin ya da eklemek için dokunun.";
    TOOLS = "Tools", "Araçlar";
    LESSONS = "Lessons", "Dersler";
    ABOUT_LESSONS = "Each algorithm, one step at a time, on our points or on yours.", "Her algoritma adım adım; bizim noktalarımızla ya da sizinkilerle.";
    GENERATORS = "Generators", "Üreteçler";
    ABOUT_GENERATORS = "Levels, worlds and shards to take into a game.", "Oyununuza taşıyabileceğiniz bölümler, dünyalar ve kırıklar.";
    ON_THE_GPU = "On the GPU", "GPU’da";
    ABOUT_GPU = "Diagrams and materials, drawn by shaders.", "Gölgelendiricilerle çizilen diyagramlar ve malzemeler.";
    FOOTER = "Everything runs in your browser, and your data stays there. Free to use under MIT or Apache 2.0.",
        "Her şey tarayıcınızda çalışır; verileriniz orada kalır. MIT ya da Apache 2.0 lisansıyla serbestçe kullanılabilir.";
    LANGUAGE_NAME = "English", "Türkçe";
    SWITCH_THEME = "Switch between light and dark", "Açık ve koyu tema arasında geçiş yap";
    SHADER_LAB = "Shader lab", "Gölgelendirici laboratuvarı";
    ABOUT_SHADER_LAB = "Write Voronoi noise yourself in WGSL, and watch it run as you type.",
        "Voronoi gürültüsünü WGSL ile kendiniz yazın; siz yazdıkça çalışsın.";
    UNDO = "Undo", "Geri al";
    REDO = "Redo", "Yinele";
    FULL_PAGE = "Open in Tessellab", "Tessellab’da aç";

    SHARE = "Share", "Paylaş";
    LINK = "Link", "Bağlantı";
    COPIED = "Link copied. It opens this input, these settings and this step.",
        "Bağlantı kopyalandı. Bu girdiyi, bu ayarları ve bu adımı açar.";
    COPY_THIS = "Copy this link. It opens this input, these settings and this step.",
        "Bu bağlantıyı kopyalayın. Bu girdiyi, bu ayarları ve bu adımı açar.";
    TOO_LONG = "These points do not fit in a link of {0} characters. Share them as a file, which opens when dropped on this page.",
        "Bu noktalar {0} karakterlik bir bağlantıya sığmıyor. Dosya olarak paylaşın; dosya bu sayfaya bırakılınca açılır.";
    COPY = "Copy", "Kopyala";
    STEPS_REVERSED = "The first step cannot come after the last.", "İlk adım son adımdan sonra olamaz.";
    SAVE_FILE = "Save a file", "Dosyayı kaydet";

    QR_CODE = "QR code for the lecture hall", "Derslik için karekod";
    EMBED = "Embed in a page", "Bir sayfaya göm";
    AUTOPLAY = "Play once it is seen", "Görününce oynat";
    LOCKED = "Lock the input", "Girdiyi kilitle";
    WITH_PANEL = "Show the side panel", "Yan paneli göster";
    FIRST_STEP = "First step", "İlk adım";
    LAST_STEP = "Last step", "Son adım";
    SNIPPET = "HTML to paste", "Yapıştırılacak HTML";
    PREVIEW = "Preview", "Önizleme";

    LECTURES = "Lectures", "Dersler";
    ABOUT_LECTURES = "Slides with live pictures, for a hall.", "Amfi için canlı resimli slaytlar.";
    GEOMETRY_LECTURE = "Triangulation and Voronoi for games", "Oyunlar için üçgenleme ve Voronoi";
    TEXTURES_LECTURE = "Voronoi textures with WebGPU", "WebGPU ile Voronoi dokuları";
    WRITE_LECTURE = "Write your own", "Kendiniz yazın";
    ADD_SLIDE = "Add this picture as a slide", "Bu resmi slayt olarak ekle";
    GUIDE = "Guide to the course", "Ders kılavuzu";
    LABS = "Labs", "Laboratuvarlar";
    ABOUT_LABS = "Write ten functions in Python or JavaScript, up to a whole triangulation.",
        "Python ya da JavaScript ile, bütün bir üçgenlemeye varan on işlev yazın.";
    HOMEWORK = "Homework", "Ödev";
    SET_HOMEWORK = "Set homework", "Ödev verin";
    EXERCISES = "Exercises", "Sorular";
    PRACTISE = "Practise", "Alıştırma yap";
    GIF_STEPS = "Steps of the GIF, if not all", "GIF’in adımları; hepsi değilse";
    PRINT = "Print", "Yazdır";
    PRESENT = "Present", "Sunum";
    STOP_PRESENTING = "Stop presenting", "Sunumu bitir";
    NEXT_TOOL = "Next: {0}", "Sıradaki: {0}";
    SHOW_CARD = "Show this", "Bunu göster";
    STALE_CARD = "This card’s numbers do not match the picture that is shown.", "Bu karttaki sayılar gösterilen resme uymuyor.";
    PREVIOUS_CARD = "Previous card", "Önceki kart";
    NEXT_CARD = "Next card", "Sonraki kart";
    PSEUDOCODE = "Pseudocode", "Sözde kod";
    NOT_FETCHED = "This text could not be downloaded.", "Bu metin indirilemedi.";
    KEYS_SLIDE = "Previous or next slide", "Önceki ya da sonraki slayt";
    KEYS_CODE = "Larger code", "Kodu büyüt";
    KEYS_NOTES = "Speaker’s window", "Konuşmacı penceresi";
    KEYS_FULL_SCREEN = "Full screen", "Tam ekran";
    KEYS_OVERVIEW = "Overview", "Genel görünüm";
    KEYS_HELP = "These keys", "Bu tuşlar";
    KEYS_SELECT = "On the picture: next or previous point", "Resimde: sonraki ya da önceki nokta";
    KEYS_RING = "Select that point’s whole ring", "O noktanın halkasının tamamını seç";
    KEYS_ESCAPE = "Close a sheet, or clear the selection", "Açık paneli kapat ya da seçimi kaldır";
    KEYS_MOVE = "Move what is selected, or else a cursor", "Seçileni, yoksa imleci taşı";
    KEYS_TAP = "Tap at the cursor", "İmlecin yerine dokun";

    PLAYER = "Player", "Oynatıcı";
    PLAY = "Play", "Oynat";
    PAUSE = "Pause", "Duraklat";
    TO_START = "Go to the start", "Başa git";
    TO_END = "Go to the end", "Sona git";
    PREVIOUS_STEP = "Previous step", "Önceki adım";
    NEXT_STEP = "Next step", "Sonraki adım";
    PREVIOUS_STAGE = "Previous stage", "Önceki aşama";
    NEXT_STAGE = "Next stage", "Sonraki aşama";
    STEP = "Step", "Adım";
    STEP_OF = "{0} / {1}", "{0} / {1}";
    SECONDS = "{0} s", "{0} sn";
    SPEED = "Speed", "Hız";
    TIMES = "{0}×", "{0}×";
    LEGEND = "Legend", "Gösterge";

    ZOOM_IN = "Zoom in", "Yakınlaştır";
    ZOOM_OUT = "Zoom out", "Uzaklaştır";
    FIT = "Show everything", "Tümünü göster";
    ROLL = "Roll a new seed", "Yeni tohum at";
    OTHER_SEEDS = "Other seeds", "Başka tohumlar";
    SEED_NUMBER = "Seed {0}", "Tohum {0}";
    EARLIER_SEEDS = "Earlier seeds", "Önceki tohumlar";
    LATER_SEEDS = "Later seeds", "Sonraki tohumlar";
    DRAW_OUTLINE = "Draw a polygon", "Çokgen çiz";
    DRAW_HOLE = "Draw a hole", "Delik çiz";
    CLOSE_RING = "Close the ring", "Halkayı kapat";
    EDIT_SHAPE = "Edit the shape", "Şekli düzenle";
    SHAPING_HINT = "Drag a corner, or tap a ring to select all of it.", "Bir köşeyi sürükleyin ya da tamamını seçmek için bir halkaya dokunun.";
    SELECTED = "Selected", "Seçili";
    DESELECT = "Clear the selection", "Seçimi kaldır";
    SELECT_RING = "Select the whole ring", "Halkanın tamamını seç";
    RING = "Ring {0}", "{0}. halka";
    RING_HINT = "Drag it to move it. A plus adds a corner.", "Taşımak için sürükleyin. Artı işareti köşe ekler.";
    REMOVE_RING = "Remove this ring", "Bu halkayı kaldır";
    DRAW_HINT = "Tap each corner in turn.", "Köşelere sırayla dokunun.";

    LEARN = "Learn", "Öğren";
    SETTINGS = "Settings", "Ayarlar";
    CODE = "Code", "Kod";
    LOG = "Log", "Günlük";
    EXPORT = "Export", "Dışa aktar";
    SEND_TO = "Send to", "Şuraya gönder";
    WITH_CAPTION = "Put the legend and the sentence under a picture", "Resmin altına göstergeyi ve cümleyi ekle";
    EARLIER = "Earlier steps", "Önceki adımlar";
    LATER = "Later steps", "Sonraki adımlar";
    YOUR_OWN = "Your own", "Kendi girdiniz";
    CLEAR = "Clear", "Temizle";
    STOP_COLOUR = "Colour of stop {0}", "{0}. durağın rengi";
    STOP_PLACE = "Place of stop {0}", "{0}. durağın yeri";
    ADD_STOP = "Add a colour", "Renk ekle";
    REMOVE_STOP = "Remove this colour", "Bu rengi kaldır";
    POINTS = "Your points", "Noktalarınız";
    POLYGON = "Your polygon", "Çokgeniniz";
    ABOUT_POINT_FILES = "Drop or paste CSV, JSON, GeoJSON or WKT anywhere on the page.", "CSV, JSON, GeoJSON ya da WKT’yi sayfanın herhangi bir yerine bırakın veya yapıştırın.";
    ABOUT_POLYGON_FILES = "Drop or paste SVG, GeoJSON, WKT, JSON rings or a CSV of corners.", "SVG, GeoJSON, WKT, JSON halkaları ya da köşelerden oluşan bir CSV bırakın veya yapıştırın.";
    YOUR_FILE = "Your file", "Dosyanız";
    CLOSE_PREVIEW = "Close the preview", "Önizlemeyi kapat";
    X_COLUMN = "Column of x", "x sütunu";
    Y_COLUMN = "Column of y", "y sütunu";
    ENCODING = "Encoding", "Kodlama";
    SKIPPED_LINES = "Lines to skip", "Atlanacak satır";
    SHAPE = "Shape {0} {1}", "Şekil {0} {1}";
    FILLED = "Filled", "Dolu";
    HOLE = "Hole", "Delik";
    IGNORED = "Ignored", "Yok say";
    WHICH_X = "Which column is x?", "Hangi sütun x?";
    WHICH_Y = "And which is y?", "Hangisi y?";
    OPEN_FILE = "Open a file", "Dosya aç";
    DROP_HERE = "Drop the file to open it", "Açmak için dosyayı bırakın";
    NEW_X = "x of a new point", "Yeni noktanın x değeri";
    NEW_Y = "y of a new point", "Yeni noktanın y değeri";
    COORDINATE_OF = "{0} of {1}", "{1} için {0}";
    ADD = "Add", "Ekle";
    DELETE = "Delete this point", "Bu noktayı sil";
    MORE_POINTS = "To edit any other point, zoom in and tap it.", "Başka bir noktayı düzenlemek için yakınlaşıp ona dokunun.";

    KEYBOARD = "Keyboard", "Klavye";
    KEY_SPACE = "Space", "Boşluk";
    KEYS_PLAY = "Play or pause", "Oynat ya da duraklat";
    KEYS_STEP = "One step", "Bir adım";
    KEYS_STAGE = "One stage", "Bir aşama";
    KEYS_ENDS = "Start, end", "Baş, son";
    KEYS_ZOOM = "Zoom in, out, to fit", "Yakınlaştır, uzaklaştır, sığdır";
    KEYS_DELETE = "Delete what is selected", "Seçileni sil";
    KEYS_UNDO = "Undo, redo", "Geri al, yinele";

    WORKING = "Working…", "Çalışıyor…";
    WORKING_WITH_QUEUE = "Working, with {0} more to save…", "Çalışıyor; sırada {0} dosya daha var…";
    STILL_SAVING = "A file is still being made. Leave without it?", "Bir dosya hâlâ hazırlanıyor. Onu beklemeden çıkılsın mı?";
    CANCEL = "Cancel", "Vazgeç";
    DISMISS = "Dismiss", "Kapat";
    WORKER_FAILED = "The background worker stopped or could not start. Check your connection, or try a smaller input.",
        "Arka plan işçisi durdu ya da başlatılamadı. Bağlantınızı denetleyin ya da daha küçük bir girdi deneyin.";
    OUTDATED = "Tessellab has been updated since this page opened. Reload the page to go on.",
        "Bu sayfa açıldıktan sonra Tessellab güncellendi. Devam etmek için sayfayı yeniden yükleyin.";
    NO_GPU = "This tool needs WebGPU or WebGL2, and this browser offers neither. Turn on hardware acceleration or try another browser. You can still change the settings and share them, and the lessons need no GPU.",
        "Bu araç WebGPU ya da WebGL2 gerektiriyor; bu tarayıcıda ikisi de yok. Donanım hızlandırmayı açın ya da başka bir tarayıcı deneyin. Ayarları yine de değiştirip paylaşabilirsiniz; dersler de GPU gerektirmez.";
    GPU_NOT_LOADED = "The GPU module could not be downloaded. Check your connection and reload the page.",
        "GPU modülü indirilemedi. Bağlantınızı denetleyip sayfayı yeniden yükleyin.";
    GPU_LOST = "The GPU keeps losing its device. Reload the page to try again.",
        "GPU bağlantısı sürekli kopuyor. Yeniden denemek için sayfayı yeniden yükleyin.";
}
