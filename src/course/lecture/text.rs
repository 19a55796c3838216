use crate::words::words;

words! {
    TOO_LONG = "The file is longer than the limit of {0} characters.", "Dosya {0} karakter sınırından uzun.";
    TOO_MANY_SLIDES = "A lecture has at most {0} slides, so the rest are left out.", "Bir derste en çok {0} slayt olur; gerisi alınmadı.";
    NO_SLIDES = "There is no slide. Begin each one with a line such as “# A title”.", "Hiç slayt yok. Her slayda “# Bir başlık” gibi bir satırla başlayın.";
    BEFORE_FIRST_SLIDE = "This comes before the first “# Title”, so it is on no slide.", "Bu, ilk “# Başlık” satırından önce geldiği için hiçbir slaytta yok.";
    UNCLOSED_FENCE = "This block of code is never closed, so it takes in all that follows.", "Bu kod bloğu kapatılmadığı için ardından gelen her şeyi içine alıyor.";
    NEAR_MISS = "“{0}” is shown as text. The lines that mean more begin with “show: ”, “controls: ”, “card: ” or “notes: ”.",
        "“{0}” metin olarak gösteriliyor. Özel anlamı olan satırlar “show: ”, “controls: ”, “card: ” ya da “notes: ” ile başlar.";
    BAD_CODE = "After “code:” comes “pseudocode”, “js” or “python”.", "“code:” sözcüğünden sonra “pseudocode”, “js” ya da “python” gelir.";
    NO_LISTING = "{0} has only pseudocode.", "{0} aracının yalnızca sözde kodu var.";
    NO_RIGHT_ANSWER = "This question has no right answer. Begin one with “+ ”.", "Bu sorunun doğru yanıtı yok. Bir yanıta “+ ” ile başlayın.";
    NO_SETTING = "{0} has no setting “{1}”.", "{0} aracında “{1}” diye bir ayar yok.";
    NEEDS_PICTURE = "“controls:” and “code:” need a “show:” on the same slide.", "“controls:” ve “code:” için aynı slaytta bir “show:” gerekir.";
    NO_TOOL = "“show:” needs a tool’s link, such as #/delaunay?seed=1.", "“show:” bir aracın bağlantısını ister; örneğin #/delaunay?seed=1.";
    TOO_MANY_PICTURES = "A slide has at most two pictures, so this one is left out.", "Bir slaytta en çok iki resim olur; bu alınmadı.";
    NO_CARD = "{0} has no card “{1}”. It has: {2}.", "{0} aracında “{1}” diye bir kart yok. Olanlar: {2}.";
    BAD_LINK = "A link leads to #/… or to https://…, and not to “{0}”.", "Bir bağlantı #/… ya da https://… adresine gider; “{0}” olmaz.";
    LONG_FORMULA = "This formula is longer than the limit of {0} characters.", "Bu formül {0} karakter sınırından uzun.";
    BAD_FORMULA = "This formula cannot be read: {0}", "Bu formül okunamıyor: {0}";
}
