#pragma once

#include "query/query.h"
#include "scene/return.h"

// The parts of a query in the user's language.
namespace stakeout::query {

QString classTitle(const QString& className);
/// A built-in attribute, a colour or a label, or several with "or" between them.
QString attributeTitle(const QString& attribute);
QString titleOf(const ZoneCondition& condition);
/// "30 s" or "2 min".
QString durationTitle(Seconds duration);
/// "up to 10 s" or "5 s to 1 min".
QString titleOf(const TimeWindow& window);
/// Empty if the scope sets no limit.
QString titleOf(const Scope& scope);
/// What a factor stands for, without the names of its nodes.
QString titleOf(const Factor& factor);
/// The same, where the query tells which factor is a node's class: "is an object".
QString conditionTitle(const Query& query, const Factor& factor);
/// That with the names: "driver: stationary" or "driver – car: near".
QString titleOf(const Query& query, const Factor& factor);

/// Sentences that say what a search's missing terms are: the broad classes, and then the rest.
QStringList sentencesOfMissing(const QStringList& terms);
/// "No object was detected."
QString undetectedSentence(const QString& className);

/// "a, b and c".
QString listed(QStringList items);
QString capitalised(QString text);

/// The colours that are measured at ingest. As labels they stand alone or before "top" or "bottom".
QStringList colourNames();
/// The colour that a label names, or nothing.
QString colourOfLabel(const QString& label);

QString identityTitle(const QString& name);

/// One entity that a node asks for, beyond its class.
struct Condition {
    enum class Type : std::uint8_t { Attribute, Label, Zone, Absence, Look, Duration };

    Type type;
    QString title;
    /// The attribute, label or absent class, as the query holds it.
    QString term;
};

std::vector<Condition> conditionsOf(const Node& node);

} // namespace stakeout::query
