#include "translations/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace stakeout {
namespace {

bool installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations(const QLocale& locale) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& tag : locale.uiLanguages() + QStringList{"en"}) {
        const QString language = tag.section('-', 0, 0);
        // English has a catalogue too, which holds its plurals.
        if (installCatalogue("stakeout_" + language, ":/translations")) {
            installCatalogue("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace stakeout
