#include "query/sentence.h"
#include "tests/query/graphs.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "translations/translations.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace stakeout;

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QByteArray context;
        QByteArray source;
        QByteArray comment;
        bool hasPlural = false;
    };

    /// What the sources hold now, whatever the catalogues say.
    std::vector<Message> m_messages;

    static QSet<QString> placeholdersOf(const QString& text) {
        static const QRegularExpression placeholder("%L?[0-9n]");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

    /// The messages that a catalogue lacks, or translates with other placeholders.
    QStringList faultsOf(const QString& catalogue, bool pluralsOnly) const {
        QTranslator translator;
        QStringList faults = translator.load(catalogue) ? QStringList() : QStringList(catalogue);
        for (const auto& [context, source, comment, hasPlural] : m_messages) {
            for (const int count : hasPlural ? QList{1, 2} : pluralsOnly ? QList<int>{} : QList{-1}) {
                const QString text = translator.translate(context, source, comment, count);
                if (text.isEmpty() || placeholdersOf(text) != placeholdersOf(source)) {
                    faults << source;
                }
            }
        }
        return faults;
    }

private slots:
    void initTestCase() {
        const ScratchFolder folder;
        QCOMPARE(QProcess::execute(LUPDATE, {"-silent", "@" SOURCE_LIST, "-ts", folder.path("now.ts")}), 0);
        QXmlStreamReader xml(contentOf(folder.path("now.ts")));
        QByteArray context;
        while (!xml.atEnd()) {
            const QString element =
                xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
            if (element == "name") {
                context = xml.readElementText().toUtf8();
            } else if (element == "message") {
                m_messages.push_back({.context = context, .hasPlural = xml.attributes().hasAttribute("numerus")});
            } else if (element == "source") {
                m_messages.back().source = xml.readElementText().toUtf8();
            } else if (element == "comment") {
                m_messages.back().comment = xml.readElementText().toUtf8();
            }
        }
        QVERIFY(m_messages.size() > 1000);
    }

    void cleanup() { installTranslations(QLocale::c()); }

    void noStringIsMissing() {
        const QFileInfoList catalogues = QDir(":/translations").entryInfoList();
        QVERIFY(catalogues.size() >= 2);
        for (const QFileInfo& catalogue : catalogues) {
            const QStringList faults = faultsOf(catalogue.filePath(), catalogue.baseName() == "stakeout_en");
            QVERIFY2(faults.isEmpty(), qPrintable("Build update_translations, then translate in " +
                                                  catalogue.baseName() + ".ts:\n" + faults.join('\n')));
        }
    }

    void theLocaleChoosesTheLanguage() {
        const query::Query query = graphOf({"a:person:moving", "b:vehicle"}, {"a b near"});
        installTranslations(QLocale("de_AT"));
        QCOMPARE(query::sentenceOf(query), "Eine Person ist in Bewegung und nahe einem Fahrzeug.");
        installTranslations(QLocale("fi_FI"));
        QCOMPARE(query::sentenceOf(query), "A person is moving and near a vehicle.");
        QCOMPARE(QCoreApplication::translate("stakeout::Text", "%Ln video(s)", nullptr, 1), "1 video");
    }
};

STAKEOUT_TEST(TranslationsTest)
#include "translations_test.moc"
