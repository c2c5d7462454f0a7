#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>
#include <vector>

namespace stakeout::query {

/// Lower case, with hyphens for spaces and underscores: the form in which keys and keywords are compared.
QString keywordOf(const QString& text);
/// The choice that a word is a slip for, if any.
std::optional<QString> nearMissOf(const QString& word, const QStringList& choices);
/// "Did you mean ...?" for a near miss, or else a sentence that lists the choices.
QString hintFor(const QString& word, const QStringList& choices);

/// A JSON value that knows where it stands, and throws Error naming that place if it is not what is asked for.
class JsonField {
public:
    /// The whole of a file. `source` names it in messages.
    static JsonField parse(const QByteArray& json, const QString& source);

    /// False for a key that is left out or null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    JsonField operator[](const QString& key) const;
    void allowOnly(const QStringList& keys) const;

    QString text() const;
    double number(double least, double most) const;
    /// A position among keywords.
    std::size_t choice(const QStringList& choices) const;
    /// Nothing if left out. A lone value is a list of one.
    std::vector<JsonField> items(qsizetype most) const;
    std::pair<double, double> twoNumbers(double least, double most) const;

    /// An object that is someone else's to read.
    QByteArray compactJson() const;

    [[noreturn]] void fail(const QString& sentence) const;

private:
    JsonField(QJsonValue value, QString source, QString path);
    QJsonObject object() const;

    QJsonValue m_value;
    QString m_source;
    QString m_path;
};

} // namespace stakeout::query
