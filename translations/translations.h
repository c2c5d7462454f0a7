#pragma once

#include <QLocale>

namespace stakeout {

/// Makes the running application speak the locale's language, or English if there is no translation.
/// It lasts until the application ends or this is called again.
void installTranslations(const QLocale& locale = QLocale::system());

} // namespace stakeout
