#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace stakeout {

/// Translates the sentences of code that is not a QObject: Text::tr("...").
class Text {
    Q_DECLARE_TR_FUNCTIONS(stakeout::Text)
};

/// A failure that the user can act on. The message names the file, the place and the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace stakeout
