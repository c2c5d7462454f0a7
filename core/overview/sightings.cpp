#include "overview/sightings.h"

#include "index/catalogue.h"
#include "index/digest_reader.h"
#include "index/index.h"

#include <map>

namespace stakeout::overview {
namespace {

/// A chunk's digest, made ready for following entities through it.
struct OpenDigest {
    explicit OpenDigest(index::ChunkDigest stored) : digest(std::move(stored)), isTaken(digest.slices.size()) {
        lists.reserve(digest.slices.size());
        std::uint32_t active = 0;
        std::uint32_t names = 0;
        for (const index::SliceDigest& slice : digest.slices) {
            if (slice.before) {
                sliceAfter.emplace(slice.before, std::uint32_t(lists.size()));
            }
            lists.push_back({{active, slice.activeCount}, {names, slice.nameCount}});
            active += slice.activeCount;
            names += slice.nameCount;
        }
    }

    struct Lists {
        Extent active;
        Extent names;
    };

    index::ChunkDigest digest;
    std::vector<Lists> lists;
    std::map<TrackletId, std::uint32_t> sliceAfter;
    std::vector<bool> isTaken;
};

class SliceJoiner {
public:
    SliceJoiner(const index::Index& index, const std::function<Seconds(int)>& startOf, Sightings& sightings)
        : m_catalogue(index.catalogue()), m_reader(index), m_startOf(startOf), m_sightings(sightings) {}

    void addRecording(int recording, const Progress& progress) {
        m_chunks = m_catalogue.recordings[recording];
        m_digests.clear();
        for (int chunk = m_chunks.first; chunk < m_chunks.end; ++chunk) {
            progress.throwIfCancelled();
            m_digests.emplace_back(m_reader.digest(m_catalogue.chunks[chunk]));
        }
        for (int chunk = m_chunks.first; chunk < m_chunks.end; ++chunk) {
            for (std::uint32_t slice = 0; slice < digestAt(chunk).isTaken.size(); ++slice) {
                if (!digestAt(chunk).isTaken[slice]) {
                    addEntity({chunk, slice});
                }
            }
        }
    }

private:
    OpenDigest& digestAt(int chunk) { return m_digests[chunk - m_chunks.first]; }

    std::optional<SliceAddress> nextAfter(SliceAddress here) {
        const TrackletId link = digestAt(here.chunk).digest.slices[here.slice].after;
        if (!link || here.chunk + 1 == m_chunks.end) {
            return std::nullopt;
        }
        const OpenDigest& next = digestAt(here.chunk + 1);
        const auto found = next.sliceAfter.find(link);
        return found == next.sliceAfter.end() || next.isTaken[found->second]
                   ? std::nullopt
                   : std::optional(SliceAddress{here.chunk + 1, found->second});
    }

    void addEntity(SliceAddress first) {
        Sighting sighting{.slices = {std::uint32_t(m_sightings.slices.size())},
                          .active = {std::uint32_t(m_sightings.active.size())},
                          .names = {std::uint32_t(m_sightings.names.size())},
                          .isDoubtful = true};
        m_bestMerit = -1;
        for (std::optional address = first; address; address = nextAfter(*address)) {
            digestAt(address->chunk).isTaken[address->slice] = true;
            addSlice(sighting, *address);
        }
        if (sighting.slices.count > 0) {
            m_sightings.all.push_back(sighting);
        }
    }

    void addSlice(Sighting& sighting, SliceAddress address) {
        const OpenDigest& open = digestAt(address.chunk);
        const index::SliceDigest& slice = open.digest.slices[address.slice];
        if (slice.span.isEmpty()) {
            return;
        }
        const index::ChunkEntry& chunk = m_catalogue.chunks[address.chunk];
        const Tick intoVideo = m_catalogue.ticksIntoVideo(chunk);
        const Seconds start = m_startOf(chunk.video) + timeOf(intoVideo);
        const auto timeSpanOf = [&](TickSpan ticks) {
            return TimeSpan{start + timeOf(ticks.first), start + timeOf(ticks.last + 1)};
        };
        const TimeSpan time = timeSpanOf(slice.span);
        sighting.time = sighting.slices.count++ == 0 ? time : sighting.time.joined(time);
        m_sightings.slices.push_back(address);
        sighting.isDoubtful = sighting.isDoubtful && probabilityOfCode[slice.real] < 0.5F;
        if (slice.portraitMerit > m_bestMerit) {
            m_bestMerit = slice.portraitMerit;
            sighting.portraitTracklet = slice.portraitTracklet;
            sighting.portraitVideo = chunk.video;
            sighting.portraitTick = intoVideo + slice.portraitTick;
            sighting.kind = slice.kind;
        }
        for (const TickSpan ticks : open.lists[address.slice].active.of(open.digest.active)) {
            m_sightings.active.push_back({timeSpanOf(ticks), slice.kind, sighting.active.count++ > 0});
        }
        for (const std::uint16_t stored : open.lists[address.slice].names.of(open.digest.names)) {
            const int name = chunk.named[stored].first - vocabulary::attributeCount;
            if (std::ranges::count(sighting.names.of(m_sightings.names), name) == 0) {
                m_sightings.names.push_back(name);
                ++sighting.names.count;
            }
        }
    }

    const index::Catalogue& m_catalogue;
    index::DigestReader m_reader;
    const std::function<Seconds(int)>& m_startOf;
    Sightings& m_sightings;
    index::ChunkRange m_chunks;
    std::vector<OpenDigest> m_digests;
    float m_bestMerit = 0;
};

} // namespace

Sightings readSightings(const index::Index& index, std::span<const int> recordings,
                        const std::function<Seconds(int video)>& startOf, const Progress& progress) {
    Sightings sightings;
    SliceJoiner joiner(index, startOf, sightings);
    for (const int recording : recordings) {
        joiner.addRecording(recording, progress);
    }
    return sightings;
}

} // namespace stakeout::overview
