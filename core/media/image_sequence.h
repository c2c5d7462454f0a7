#pragma once

#include <QStringList>

namespace stakeout::media {

/// A key that sorts names in natural order ("9" before "10") in every locale, whatever their letter case.
QString naturalKey(const QString& name);

/// The frames of an image sequence: a folder's images of its commonest type, in natural order. Where most are named
/// alike but for their numbers, only those.
QStringList imagesIn(const QString& folder);

} // namespace stakeout::media
