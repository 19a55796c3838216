use crate::words::words;

words! {
    NEXT = "Next", "İleri";
    PREVIOUS = "Back", "Geri";
    EDIT = "Edit", "Düzenle";
    EDIT_COPY = "Edit a copy", "Kopyasını düzenle";
    SAVE = "Save", "Kaydet";
    TAKE_AWAY = "Export", "Dışa aktar";
    EARLIER = "Earlier lecture", "Önceki ders";
    HANDOUT = "Drawing the pictures: {0} of {1}", "Resimler çiziliyor: {0} / {1}";
    ANSWER_KEY = "Answer key", "Cevap anahtarı";
    BACK_TO_SLIDES = "Back to the slides", "Slaytlara dön";
    LINE = "Line {0}", "{0}. satır";
    MORE_MISTAKES = "And {0} more.", "{0} hata daha var.";
    NOT_FOUND = "The lecture “{0}” could not be downloaded.", "“{0}” dersi indirilemedi.";
    OTHER_HOST = "A lecture must be on this site, and “{0}” is not.", "Ders bu sitede olmalı; “{0}” değil.";
    BROKEN_IMAGE = "The image “{0}” could not be shown.", "“{0}” resmi gösterilemedi.";
    NOT_A_LECTURE = "“{0}” is neither an image nor a text file of at most {1} characters.", "“{0}” ne bir resim ne de en çok {1} karakterlik bir metin dosyası.";
    ONE_LECTURE = "“{0}” is left out, because a lecture is one text file.", "Bir ders tek bir metin dosyası olduğu için “{0}” alınmadı.";
    NOT_UTF8 = "Some letters of “{0}” were lost, because it is not saved as UTF-8.", "“{0}” UTF-8 olarak kaydedilmediği için bazı harfleri kayboldu.";
    NO_IMAGE = "The image “{0}” is not beside the lecture. Drop it on the editor, or put it on the lecture’s own site.",
        "“{0}” resmi dersin yanında değil. Düzenleyiciye bırakın ya da dersin kendi sitesine koyun.";
    SAME_NAME = "“{0}” has the same file name as “{1}”, and a dropped image is known by its name alone. Rename one of them.",
        "“{0}” ile “{1}” aynı dosya adını taşıyor; bırakılan bir resim ise yalnızca adıyla tanınır. Birinin adını değiştirin.";
    IMAGE_NOT_KEPT = "The browser could not keep “{0}”, so drop it again after a reload.", "Tarayıcı “{0}” dosyasını saklayamadı; sayfayı yenileyince yeniden bırakın.";
    UNSAVED = "The browser has no room for this text. Save it as a file before you leave.", "Tarayıcıda bu metin için yer yok. Çıkmadan önce dosya olarak kaydedin.";
    START = "# My lecture

Each line that begins with `#` starts a slide. Formulas go between dollar signs: $a^2 + b^2 = c^2$.

# A live picture
show: #/voronoi?preset=three-wells
controls: metric
notes: Only the speaker’s window shows this.

Drag a well.

. . .

This sentence waits for a key.
", "# Dersim

`#` ile başlayan her satır yeni bir slayt açar. Formüller dolar işaretleri arasına yazılır: $a^2 + b^2 = c^2$.

# Canlı bir resim
show: #/voronoi?preset=three-wells
controls: metric
notes: Bunu yalnızca konuşmacı penceresi gösterir.

Bir kuyuyu sürükleyin.

. . .

Bu cümle bir tuşu bekler.
";
}
