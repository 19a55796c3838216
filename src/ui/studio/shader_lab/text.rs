use crate::words::words;

words! {
    PICTURE = "The shader’s picture", "Gölgelendiricinin resmi";
    GOAL = "Goal", "Hedef";
    FRAME_TIME = "Frame time", "Kare süresi";
    MILLISECONDS = "{0} ms", "{0} ms";
    PER_MEGAPIXEL = "for a million pixels", "bir milyon piksel için";
    BEFORE = "before: {0} ms", "önceki: {0} ms";
    MEASURE_AGAIN = "Measure again", "Yeniden ölç";
    RUN = "Run", "Çalıştır";
    FROM_LINK = "This code came from a link. It runs only when you say so.",
        "Bu kod bir bağlantıdan geldi. Yalnızca siz isteyince çalışır.";
    HUNG = "The GPU stopped answering. Your code is safe, and runs again only when you say so.",
        "GPU yanıt vermez oldu. Kodunuz duruyor; yalnızca siz isteyince yeniden çalışır.";
    RECOVERED = "This code could not be stored, and was recovered from the tab’s history. It runs only when you say so.",
        "Bu kod saklanamamıştı; sekmenin geçmişinden kurtarıldı. Yalnızca siz isteyince çalışır.";
    NO_DEVICE = "The lab needs WebGPU or WebGL2, and this browser offers neither just now. Reload the page, turn on hardware acceleration or try another browser. Your code is kept.",
        "Laboratuvar WebGPU ya da WebGL2 gerektiriyor; bu tarayıcıda şu an ikisi de yok. Sayfayı yeniden yükleyin, donanım hızlandırmayı açın ya da başka bir tarayıcı deneyin. Kodunuz saklanıyor.";
    UNSAVED = "This browser does not let the page store your code. It is still in the address, which you can share.",
        "Bu tarayıcı sayfanın kodunuzu saklamasına izin vermiyor. Kod adreste duruyor; adresi paylaşabilirsiniz.";
    LINE = "Line {0}", "Satır {0}";
    START_AGAIN = "Start again", "Baştan başla";
    EARLIER_CODE = "My earlier code", "Önceki kodum";
    SAVE_PAGE = "Save as a page", "Sayfa olarak kaydet";
    SAVE_CODE = "Save the code as a file", "Kodu dosya olarak kaydet";
    NOT_CODE = "This file is too large or is not text, so it cannot be a shader.",
        "Bu dosya çok büyük ya da metin değil; gölgelendirici olamaz.";
    LINK_HOLDS = "This link holds your code and its settings. Whoever opens it presses Run to see it.",
        "Bu bağlantı kodunuzu ve ayarlarını taşır. Açan kişi görmek için Çalıştır’a basar.";
    TOO_LONG_TO_SHARE = "This code makes a link of more than {0} characters. Share it as a file instead.",
        "Bu kodla bağlantı {0} karakteri aşıyor. Dosya olarak paylaşın.";
    COURSE = "Course", "Ders";
    SET_UP = "WebGPU set-up", "WebGPU kurulumu";
    STAGES = "Stages", "Aşamalar";
    SOLVED = "Solved: your picture matches the goal.", "Çözüldü: resminiz hedefle aynı.";
    NOT_YET = "Your picture does not match the goal yet.", "Resminiz henüz hedefle aynı değil.";
    NEXT_STAGE = "Next stage", "Sonraki aşama";
    HINT = "Hint", "İpucu";
    SOLUTION = "A solution", "Bir çözüm";
}
