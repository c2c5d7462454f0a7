#pragma once

#include "evaluation/precision.h"
#include "scene/units.h"

#include <QDateTime>
#include <QStringList>

namespace stakeout::search {
enum class SearchMethod : std::uint8_t;
} // namespace stakeout::search

namespace stakeout::ui {

/// In the one unit that suits it: "40 s", "12 min", "20.3 h".
QString roughDuration(Seconds time);
/// With the zone: "2018-03-11 11:20:40 EDT".
QString dateTimeText(const QDateTime& time);
/// Two decimals, or as many as it takes to show that it is not zero.
QString probabilityText(double probability);
/// "75%", or a dash for no value.
QString percentText(std::optional<double> share);
/// "3 of 4".
QString basisText(const evaluation::Precision& precision);
QString countText(std::int64_t count);
/// The parts that are not empty, with a dot between them.
QString dotted(QStringList parts);
/// A tooltip that shows the text as it is, whatever it holds.
QString plainTip(const QString& text);
/// For a menu or a button, which would take "&" for a mnemonic.
QString menuText(QString text);
QString titleOf(feedback::Verdict verdict);
/// "hit" or "miss", for a verdict that true events gave.
QString truthTitle(feedback::Verdict verdict);
QString titleOf(search::SearchMethod method);

} // namespace stakeout::ui
