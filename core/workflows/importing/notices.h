#pragma once

#include "scene/error.h"
#include "scene/progress.h"

#include <QMap>

namespace stakeout::workflows {

/// Says each kind of thing once, however many videos it is true of.
class ImportNotices {
public:
    enum Kind : std::uint8_t {
        OtherRate,
        Stride,
        OtherSize,
        Scaled,
        StoredPixels,
        Fractions,
        AssumedSize,
        Corners,
        MaybeCorners,
        MaybeCentres,
        OutsidePicture,
        InOneCorner,
        PastTheEnd,
        NoTracks
    };

    void add(Kind kind, const QString& sentence) {
        auto& [first, count] = m_byKind[kind];
        if (count++ == 0) {
            first = sentence;
        }
    }
    void tell(const Progress& progress) const {
        for (const auto& [first, count] : m_byKind) {
            progress.notice(count == 1 ? first : Text::tr("%2 Other videos like it: %1.").arg(count - 1).arg(first));
        }
    }

private:
    QMap<Kind, std::pair<QString, int>> m_byKind;
};

} // namespace stakeout::workflows
