use crate::words::words;

words! {
    QUESTIONS = "Questions", "Sorular";
    QUESTION = "Question {0} of {1}", "Soru {0} / {1}";
    WORTH = "{0} {0|mark|marks}", "{0} puan";
    WORTH_PART = "{0} marks", "{0} puan";
    YOUR_ANSWER = "Your answer", "Yanıtınız";
    CHOSEN = "Chosen: {0}", "Seçilen: {0}";
    NOT_A_NUMBER = "That is no number, so the question is unanswered. Write one such as −2.5.", "Bu bir sayı değil; soru yanıtsız sayılır. −2,5 gibi bir sayı yazın.";
    RIGHT = "Right.", "Doğru.";
    PARTLY = "Partly right: {0}% of the mark.", "Kısmen doğru: puanın %{0} kadarı.";
    WRONG = "Not so.", "Yanlış.";
    UNANSWERED = "Not answered.", "Yanıtlanmadı.";
    CHECK = "Check", "Denetle";
    NEXT = "Next", "Sonraki";
    BACK = "Back", "Geri";
    NEW_ROUND = "Six more", "Altı soru daha";
    TO_LESSON = "Back to the lesson", "Derse dön";
    SO_FAR = "{0} of {1} so far", "Şimdiye kadar {0} / {1}";
    NO_EXERCISES = "This tool has no exercises. These have: {0}.", "Bu aracın sorusu yok. Sorusu olanlar: {0}.";

    ABOUT_KEY = "Your questions are made from this, and your marks are filed under it. Type it exactly as it is in Moodle.",
        "Sorularınız bundan üretilir ve puanlarınız buna yazılır. Moodle’da nasılsa tam öyle yazın.";
    BEGIN = "Begin", "Başla";
    RESUME_FROM_FILE = "Go on from a saved file", "Kayıtlı dosyadan sürdür";
    OVERVIEW = "{0} {0|question|questions}, {1} in all.", "{0} soru, toplam {1}.";
    CAN_STOP = "Your answers are kept in this browser, so you can stop and come back.", "Yanıtlarınız bu tarayıcıda saklanır; ara verip dönebilirsiniz.";
    HAND_IN = "Hand in", "Teslim";
    ANSWERED = "{0}: {1} of {2} answered.", "{0}: {2} sorudan {1} tanesi yanıtlandı.";
    STILL_OPEN = "Still open: {0}.", "Açık kalanlar: {0}.";
    LAB_UNSOLVED = "{0}, in {1}, has not passed its tests.", "{0} ({1}) testleri henüz geçmedi.";
    HOW_TO_HAND_IN = "Save the file, and upload it where your lecturer has asked. Nothing is sent from here. If you change an answer, save it again.",
        "Dosyayı kaydedin ve hocanızın istediği yere yükleyin. Buradan hiçbir şey gönderilmez. Bir yanıtı değiştirirseniz yeniden kaydedin.";
    SAVE_FILE = "Save the file to hand in", "Teslim dosyasını kaydet";
    NOT_YOU = "I am someone else", "Ben başkasıyım";
    HOW_TO_FINISH = "Finishing sends your score. Your answers cannot be changed afterwards.", "Bitirince puanınız gönderilir. Sonrasında yanıtlarınız değiştirilemez.";
    FINISH = "Finish", "Bitir";
    SCORE = "Your score is {0}%.", "Puanınız %{0}.";
    NOT_KEPT = "This browser will not keep your answers. Save the file before you leave, and go on from it.",
        "Bu tarayıcı yanıtlarınızı saklamıyor. Çıkmadan önce dosyayı kaydedin ve oradan sürdürün.";
    FILE_IS_OLDER = "This file is older than your answers in this browser, so those were kept.", "Bu dosya, bu tarayıcıdaki yanıtlarınızdan eski; o yüzden yanıtlarınız korundu.";
    SAVED_AS = "Look for {0} among your downloads.", "{0} dosyasını indirilenler arasında bulabilirsiniz.";
    CAN_TAP = "Use the buttons, or tap the picture.", "Düğmeleri kullanın ya da resme dokunun.";
    LAB_PASSED = "The code passes every test.", "Kod bütün testleri geçiyor.";
    LAB_FAILED = "The code does not pass every test.", "Kod testlerin hepsini geçmiyor.";
    NO_CODE = "No code was handed in.", "Kod teslim edilmedi.";

    SET = "Set homework", "Ödev verin";
    TITLE = "Title", "Başlık";
    KNOWN_BY = "Students are known by", "Öğrenciler şununla tanınır";
    SEED = "Seed", "Tohum";
    TASK = "Task", "Görev";
    COUNT = "Questions", "Soru sayısı";
    WEIGHT = "Marks for each", "Her birinin puanı";
    ABOUT_TASKS = "A tool’s questions take turns: tap the picture, type a number, carry out a stage. Every student gets inputs of their own.",
        "Bir aracın soruları sırayla gelir: resme dokunma, sayı yazma, bir aşamayı yürütme. Her öğrencinin girdileri kendine özeldir.";
    CHOOSE_TASKS = "Tick at least one task.", "En az bir görev işaretleyin.";
    FOR_STUDENTS = "The link for your students", "Öğrencileriniz için bağlantı";
    KEEP_LINK = "This link is the whole assignment, so keep it. Once it is given out, change only the title.",
        "Ödevin tamamı bu bağlantıdır; onu saklayın. Dağıttıktan sonra yalnızca başlığı değiştirin.";
    TRY = "Try it", "Deneyin";
    MARK = "Mark the files", "Dosyaları puanla";
    EXAM = "Exam sheets", "Sınav kâğıtları";
    KEY = "Answer key", "Yanıt anahtarı";
    OTHER_WAYS = "Other ways to give it", "Başka yollarla verin";
    BANK = "Save a Moodle question bank", "Moodle soru bankası kaydet";
    SECRET_SEED = "Secret seed", "Gizli tohum";
    VARIANTS = "Variants", "Çeşit sayısı";
    ASSIGNMENT = "The assignment", "Ödev";

    HOW_TO_MARK = "Drop the students’ files here, or choose them. They are read in this browser, and go nowhere.",
        "Öğrencilerin dosyalarını buraya bırakın ya da seçin. Dosyalar bu tarayıcıda okunur ve hiçbir yere gitmez.";
    CHOOSE_FILES = "Choose files", "Dosya seç";
    CHOOSE_FOLDER = "Choose a folder", "Klasör seç";
    UNREADABLE = "It could not be read. If it is a folder, use “Choose a folder”.", "Okunamadı. Bir klasörse “Klasör seç” düğmesini kullanın.";
    MARKED = "{0} {0|student is|students are} marked.", "{0} öğrenci puanlandı.";
    LABS_WAITING = "{0} {0|piece|pieces} of lab code {0|has|have} not been run, so those marks and totals are empty.",
        "{0} laboratuvar kodu henüz çalıştırılmadı; o puanlar ve toplamlar boş.";
    RUN_LABS = "Run the students’ code", "Öğrencilerin kodunu çalıştır";
    SAVE_MARKS = "Save the marks", "Puanları kaydet";
    SEMICOLONS = "For Excel in Turkish, not Moodle: semicolons and decimal commas", "Moodle değil, Türkçe Excel için: noktalı virgül ve ondalık virgül";
    REPLAY = "Replay", "İncele";
    TO_MARKS = "Back to the marks", "Puanlara dön";
    PROGRESS = "Progress", "İlerleme";

    VARIANT = "Variant {0}", "{0} grubu";
    NAME_LINE = "Name and number", "Ad ve numara";
    ANSWER_LINE = "Answer", "Yanıt";
    OUT_OF = "Choose from: {0}.", "Seçenekler: {0}.";
    NO_LABS_ON_PAPER = "Labs are left out of the sheets.", "Laboratuvarlar kâğıtlara alınmadı.";
}
