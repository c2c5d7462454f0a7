#include "index/contacts.h"

#include "vocabulary/relation_reach.h"

#include <limits>

namespace stakeout::index {
namespace {

/// The time and the room that a relation may take: so many scores for each instant of an entity, on average.
constexpr std::int64_t maxScoresPerInstant = 32;

/// How far from its own tick a score has looked.
enum class Lookaround : std::uint8_t { None, WithinChunk, BeyondChunk };

float probabilityAt(const ChunkContents& contents, vocabulary::Attribute attribute, std::uint32_t sample) {
    const std::vector<ProbabilityCode>& column = contents.columns[int(attribute)];
    return column.empty() ? 0 : probabilityOfCode[column[sample]];
}

/// Shows an entity of a chunk that is being built to a relation's score, as search will see it.
class ContentsView final : public vocabulary::EntityView {
public:
    ContentsView(const ChunkContents& contents, const Run& run, Tick tick, Lookaround& looked)
        : vocabulary::EntityView(boxOf(contents, run, tick)), m_contents(contents), m_run(run), m_tick(tick),
          m_looked(looked) {}

    std::optional<vocabulary::EntityBox> after(Tick ticks) const override {
        const Tick then = m_tick + ticks;
        m_looked = std::max(m_looked, Lookaround::WithinChunk);
        if (then < 0 || then >= m_contents.length) {
            if (const EntitySlice& slice = m_contents.layout.slices[m_run.slice];
                then < 0 ? slice.before : slice.after) {
                m_looked = Lookaround::BeyondChunk;
            }
            return std::nullopt;
        }
        const Run* run = m_run.span.contains(then)
                             ? &m_run
                             : runOfSlice(m_contents.layout.runsOfBlock(then / blockTicks), m_run.slice, then);
        return run != nullptr ? std::optional(boxOf(m_contents, *run, then)) : std::nullopt;
    }
    float probability(vocabulary::Attribute attribute) const override {
        return probabilityAt(m_contents, attribute, m_run.sampleAt(m_tick));
    }

private:
    static vocabulary::EntityBox boxOf(const ChunkContents& contents, const Run& run, Tick tick) {
        return {contents.bodies[run.sampleAt(tick)], run.kind};
    }

    const ChunkContents& m_contents;
    const Run& m_run;
    Tick m_tick;
    Lookaround& m_looked;
};

class ContactFinder {
public:
    ContactFinder(const ChunkContents& contents, const vocabulary::RelationSpec& spec,
                  const vocabulary::Nearness& nearness)
        : m_contents(contents), m_runs(contents.layout.runs), m_spec(spec), m_nearness(nearness),
          m_isSymmetric(spec.symmetry == vocabulary::Symmetry::Symmetric) {}

    std::optional<Contacts> find() {
        if (!findCandidates()) {
            return std::nullopt;
        }
        std::vector<std::vector<Contact>> byRun(m_runs.size());
        for (const auto& [a, b] : m_candidates) {
            const FactorBound forwards(bestCost(m_runs[a], m_runs[b]));
            const FactorBound backwards = m_isSymmetric ? forwards : FactorBound(bestCost(m_runs[b], m_runs[a]));
            if (std::min(forwards.cost(), backwards.cost()) < impossible) {
                byRun[a].push_back({std::int16_t(b - a), forwards, backwards});
                byRun[b].push_back({std::int16_t(a - b), backwards, forwards});
            }
        }
        Contacts contacts{.starts = {0}};
        for (const std::vector<Contact>& ofRun : byRun) {
            contacts.entries.insert(contacts.entries.end(), ofRun.begin(), ofRun.end());
            contacts.starts.push_back(std::uint32_t(contacts.entries.size()));
        }
        return contacts.entries.empty() ? Contacts() : std::move(contacts);
    }

private:
    bool hasWhatIsNeeded(const Run& run) const {
        if (!m_spec.needsOfBoth) {
            return true;
        }
        const std::vector<ProbabilityCode>& column = m_contents.columns[int(*m_spec.needsOfBoth)];
        return !column.empty() && bestCode(column.data(), run) > 0;
    }

    /// Lists the pairs of runs that come close enough, in order. False if they are too many.
    bool findCandidates() {
        const float maxGap = vocabulary::maxGapOf(m_spec, m_nearness);
        if (std::isinf(maxGap)) {
            return false;
        }
        std::int64_t scoresLeft = 0;
        for (const Run& run : m_runs) {
            scoresLeft += maxScoresPerInstant * run.span.count();
        }
        std::vector<int> eligible;
        for (int block = 0; block < blocksPerChunk; ++block) {
            const std::span runs = m_contents.layout.runsOfBlock(block);
            if (std::ssize(runs) > std::numeric_limits<std::int16_t>::max()) {
                return false;
            }
            eligible.clear();
            for (const Run& run : runs) {
                if (!hasWhatIsNeeded(run)) {
                    continue;
                }
                const int position = int(&run - m_runs.data());
                for (const int earlier : eligible) {
                    const TickSpan shared = run.span.within(m_runs[earlier].span);
                    if (!areApart(run, m_runs[earlier], maxGap) && !shared.isEmpty()) {
                        m_candidates.emplace_back(earlier, position);
                        scoresLeft -= m_isSymmetric ? shared.count() : 2 * shared.count();
                    }
                }
                if (scoresLeft < 0) {
                    return false;
                }
                eligible.push_back(position);
            }
        }
        return true;
    }

    /// The probability that the relation's needsOfBoth allows.
    float ceilingAt(const Run& from, const Run& to, Tick tick) const {
        return m_spec.needsOfBoth ? probabilityAt(m_contents, *m_spec.needsOfBoth, from.sampleAt(tick)) *
                                        probabilityAt(m_contents, *m_spec.needsOfBoth, to.sampleAt(tick))
                                  : 1;
    }

    Cost bestCost(const Run& from, const Run& to) const {
        const TickSpan shared = from.span.within(to.span);
        Cost best = impossible;
        for (Tick tick = shared.first; tick <= shared.last && best > 0; ++tick) {
            const float ceiling = ceilingAt(from, to, tick);
            if (ceiling < probabilityFloor) {
                continue;
            }
            Lookaround looked = Lookaround::None;
            const Cost cost = m_spec.cost(ContentsView(m_contents, from, tick, looked),
                                          ContentsView(m_contents, to, tick, looked), m_nearness);
            // Search will see the neighbouring chunk, which is not known here.
            best = std::min(best, looked == Lookaround::BeyondChunk ? costOf(ceiling) : cost);
            if (looked == Lookaround::None && from.step == 0 && to.step == 0) {
                break;
            }
        }
        return best;
    }

    const ChunkContents& m_contents;
    const std::vector<Run>& m_runs;
    const vocabulary::RelationSpec& m_spec;
    const vocabulary::Nearness& m_nearness;
    bool m_isSymmetric;
    std::vector<std::pair<int, int>> m_candidates;
};

} // namespace

ContactsByRelation contactsIn(const ChunkContents& contents, const vocabulary::Nearness& nearness) {
    ContactsByRelation contacts;
    for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
        if (spec.isSpatial()) {
            contacts[int(spec.relation)] = ContactFinder(contents, spec, nearness).find();
        }
    }
    return contacts;
}

} // namespace stakeout::index
