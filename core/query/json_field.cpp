#include "query/json_field.h"

#include "scene/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

#include <algorithm>
#include <numeric>

namespace stakeout::query {
namespace {

constexpr qsizetype longestQuotedWord = 60;

int editDistance(const QString& a, const QString& b) {
    std::vector<int> row(std::size_t(b.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        int diagonal = row[0]++;
        for (qsizetype j = 0; j < b.size(); ++j) {
            const int best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

} // namespace

QString keywordOf(const QString& text) {
    return text.simplified().toLower().replace(' ', '-').replace('_', '-');
}

std::optional<QString> nearMissOf(const QString& word, const QStringList& choices) {
    if (choices.isEmpty()) {
        return {};
    }
    const QString typed = keywordOf(word.left(longestQuotedWord));
    const auto distance = [&](const QString& choice) {
        const QString known = keywordOf(choice.left(longestQuotedWord));
        return typed.size() > 2 && known.startsWith(typed) ? 1 : editDistance(typed, known);
    };
    const QString& nearest = *std::ranges::min_element(choices, {}, distance);
    return distance(nearest) <= 1 + typed.size() / 4 ? std::optional(nearest) : std::nullopt;
}

QString hintFor(const QString& word, const QStringList& choices) {
    if (const std::optional<QString> meant = nearMissOf(word, choices)) {
        return Text::tr("Did you mean “%1”?").arg(*meant);
    }
    return choices.isEmpty() ? QString() : Text::tr("Use one of: %1.").arg(choices.join(", "));
}

JsonField::JsonField(QJsonValue value, QString source, QString path)
    : m_value(std::move(value)), m_source(std::move(source)), m_path(std::move(path)) {}

JsonField JsonField::parse(const QByteArray& json, const QString& source) {
    QStringDecoder decoder(QStringConverter::encodingForData(json).value_or(QStringConverter::Utf8));
    const QByteArray utf8 = QString(decoder(json)).toUtf8();
    if (decoder.hasError()) {
        throw Error(Text::tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(source));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        // The offset lies just past the character at fault.
        const QString line = QString::number(utf8.left(std::max(0, error.offset - 1)).count('\n') + 1);
        throw Error(Text::tr("%1, line %2: this is not JSON (%3). Check the commas, quotes and brackets.")
                        .arg(source, line, error.errorString()));
    }
    return {document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array()), source, {}};
}

QJsonObject JsonField::object() const {
    if (!m_value.isObject()) {
        fail(Text::tr("Expected keys and values in curly brackets."));
    }
    return m_value.toObject();
}

JsonField JsonField::operator[](const QString& key) const {
    JsonField member(QJsonValue::Undefined, m_source, m_path.isEmpty() ? key : m_path + '.' + key);
    const QJsonObject members = object();
    for (auto entry = members.begin(); entry != members.end(); ++entry) {
        if (keywordOf(entry.key()) == keywordOf(key)) {
            if (member) {
                member.fail(Text::tr("This is given twice. Keep one."));
            }
            member.m_value = entry.value();
        }
    }
    return member;
}

void JsonField::allowOnly(const QStringList& keys) const {
    for (const QString& key : object().keys()) {
        if (std::ranges::count(keys, keywordOf(key), keywordOf) == 0) {
            fail(Text::tr("“%1” is not known here. %2").arg(key.left(longestQuotedWord), hintFor(key, keys)));
        }
    }
}

QString JsonField::text() const {
    if (!m_value.isString()) {
        fail(*this ? Text::tr("Expected text in double quotes.") : Text::tr("This is missing. Add it."));
    }
    return m_value.toString();
}

double JsonField::number(double least, double most) const {
    if (!m_value.isDouble() || m_value.toDouble() < least || m_value.toDouble() > most) {
        fail(Text::tr("Expected a number from %1 to %2, without quotes.").arg(least).arg(most));
    }
    return m_value.toDouble();
}

std::size_t JsonField::choice(const QStringList& choices) const {
    const qsizetype found = choices.indexOf(keywordOf(text()));
    if (found < 0) {
        fail(Text::tr("“%1” is not known here. %2").arg(text().left(longestQuotedWord), hintFor(text(), choices)));
    }
    return std::size_t(found);
}

std::vector<JsonField> JsonField::items(qsizetype most) const {
    if (!m_value.isArray()) {
        return *this ? std::vector{*this} : std::vector<JsonField>{};
    }
    const QJsonArray array = m_value.toArray();
    if (array.size() > most) {
        fail(Text::tr("This list can hold at most %1 entries, not %2.").arg(most).arg(array.size()));
    }
    std::vector<JsonField> fields;
    for (const auto& item : array) {
        fields.push_back({item, m_source, m_path + '[' + QString::number(fields.size()) + ']'});
    }
    return fields;
}

std::pair<double, double> JsonField::twoNumbers(double least, double most) const {
    if (m_value.toArray().size() != 2) {
        fail(Text::tr("Expected two numbers in square brackets."));
    }
    const std::vector<JsonField> both = items(2);
    return {both[0].number(least, most), both[1].number(least, most)};
}

QByteArray JsonField::compactJson() const {
    return QJsonDocument(object()).toJson(QJsonDocument::Compact);
}

void JsonField::fail(const QString& sentence) const {
    throw Error(m_path.isEmpty() ? QStringLiteral("%1: %2").arg(m_source, sentence)
                                 : QStringLiteral("%1, %2: %3").arg(m_source, m_path, sentence));
}

} // namespace stakeout::query
