#pragma once

#include "archive/database.h"
#include "scene/video.h"
#include "scene/volume.h"

#include <QStringList>

namespace stakeout::archive {

/// In the order of TrackEvidence::Fact.
inline const QStringList& factNames() {
    static const QStringList names{"followed", "resting", "hidden", "left by", "taken by", "split from"};
    return names;
}

inline FrameSpan spanFromColumns(const Statement& row, int first) {
    return {Frame(std::int32_t(row.integer(first))), Frame(std::int32_t(row.integer(first + 1)))};
}

inline Box boxFromColumns(const Statement& row, int first) {
    return {row.real(first), row.real(first + 1), row.real(first + 2), row.real(first + 3)};
}

inline Volume volumeFromColumns(const Statement& row, int first) {
    return {row.text(first), spanFromColumns(row, first + 1), boxFromColumns(row, first + 3)};
}

inline UtcTime timeFromColumn(const Statement& row, int column) {
    return UtcTime(std::chrono::milliseconds(row.integer(column)));
}

/// Milliseconds since 1970. A time that was left unset is now.
inline std::int64_t millisecondsOrNow(UtcTime time) {
    const auto now = std::chrono::floor<UtcTime::duration>(std::chrono::system_clock::now());
    return (time == UtcTime() ? now : time).time_since_epoch().count();
}

/// An act is later than what it undoes, even if that was timed by a clock that runs ahead.
inline UtcTime nowButAfter(UtcTime earlier) {
    return std::max(UtcTime(std::chrono::milliseconds(millisecondsOrNow({}))), earlier + std::chrono::milliseconds(1));
}

/// An array as a blob, or NULL if it is empty.
template <typename Value>
std::optional<std::span<const std::byte>> blobOrNull(const std::vector<Value>& values) {
    return values.empty() ? std::nullopt : std::optional(std::as_bytes(std::span(values)));
}

template <typename Row>
std::optional<Row> firstOf(std::vector<Row> rows) {
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

} // namespace stakeout::archive
