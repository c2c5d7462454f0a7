#pragma once

#include <QStringList>

namespace stakeout {

/// What a typed name means among the names of cameras, videos or zones: the one spelled exactly so, or else those that
/// differ from it only in letter case.
inline QStringList namesMeantBy(const QString& typed, QStringList names) {
    if (names.contains(typed)) {
        return {typed};
    }
    names.removeIf([&](const QString& name) { return name.compare(typed, Qt::CaseInsensitive) != 0; });
    names.removeDuplicates();
    return names;
}

/// The name of each of `things`, such as namesOf(videos, &Video::camera).
template <typename Things, typename Member>
QStringList namesOf(const Things& things, Member name) {
    QStringList names;
    for (const auto& thing : things) {
        names.append(thing.*name);
    }
    return names;
}

} // namespace stakeout
