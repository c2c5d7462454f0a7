#pragma once

#include "archive/database.h"
#include "scene/likeness.h"
#include "scene/progress.h"
#include "scene/video.h"

#include <map>

// The descriptors, packed so that a million can be read in a moment. Like the index, the packs are derived, and can be
// dropped. Those that are stale or missing are made up from the tracks as they are read.

namespace stakeout::archive {

class Archive;

/// Where a thing's feet are, and its size, in pixels.
struct Footing {
    float x = 0;
    float y = 0;
    float size = 1;

    static Footing of(const Box& box);
};

/// When and where a tracklet begins and ends. The times count from its video's start.
struct Stay {
    TrackletId tracklet;
    Seconds from{0};
    Seconds to{0};
    Footing entry;
    Footing exit;
};

/// One video's things of one kind.
struct Shelf {
    VideoId video;
    QString camera;
    /// Since 1970 UTC, with the camera's clock corrected. Nothing if it is unknown, or only assumed.
    std::optional<Seconds> start;
    /// Until the last of them has gone.
    Seconds length{0};
    std::uint32_t count = 0;
    DescriptorValues mean{};
};

/// Use it within one transaction.
class Gallery {
public:
    Gallery(const Archive& archive, Kind kind, const Progress& progress = {});

    /// Those that hold anything.
    const std::vector<Shelf>& shelves() const { return m_shelves; }
    /// Valid until the next call.
    std::span<const DescriptorValues> descriptorsOn(const Shelf& shelf);
    /// In the same order.
    std::vector<Stay> staysOn(const Shelf& shelf) const;

    struct Pack {
        std::vector<DescriptorValues> descriptors;
        std::vector<Stay> stays;
    };

private:
    const Archive& m_archive;
    Kind m_kind;
    std::vector<Shelf> m_shelves;
    std::map<VideoId, Pack> m_unstored;
    std::optional<Statement> m_row;
};

/// Stores the packs that are stale or missing, unless the archive is read-only.
void updateGallery(const Archive& archive, const Progress& progress = {});

/// The videos with footage and tracks, but no descriptor by the built-in maker.
std::vector<VideoId> undescribedVideos(const Archive& archive);
/// Those with footage and any track that has none.
std::vector<VideoId> videosLackingDescriptors(const Archive& archive);
/// For a tracklet that a correction made, which has no original to keep it.
void setDescriptor(Archive& archive, TrackletId tracklet, const Descriptor& descriptor);

} // namespace stakeout::archive
