#include "index/index.h"

#include "archive/gallery.h"
#include "index/building.h"
#include "index/connection.h"
#include "index/encoding.h"
#include "vocabulary/vocabulary.h"

#include <QCryptographicHash>
#include <QHash>
#include <QTemporaryFile>

#include <mutex>

namespace stakeout::index {
namespace {

/// Fills in a catalogue's summaries from a store.
class SummaryLoader {
public:
    explicit SummaryLoader(Catalogue& catalogue) : m_catalogue(catalogue) {
        for (ColumnId column = vocabulary::attributeCount; const QString& name : std::as_const(catalogue.names)) {
            m_columnOfName.insert(name, column++);
        }
        for (int position = 0; position < int(catalogue.chunks.size()); ++position) {
            m_missing.insert(catalogue.chunks[position].key.value, position);
        }
    }

    /// Returns the chunks that the store holds and that were not wanted.
    std::vector<archive::ChunkKey> load(const archive::IndexStore& store) {
        std::vector<archive::ChunkKey> unwanted;
        store.visitSummaries([&](archive::ChunkKey key, std::int64_t signature, std::span<const std::byte> bytes) {
            const auto found = m_missing.constFind(key.value);
            if (found == m_missing.constEnd()) {
                unwanted.push_back(key);
            } else if (m_catalogue.chunks[*found].signature == signature && take(m_catalogue.chunks[*found], bytes)) {
                m_missing.erase(found);
            }
        });
        return unwanted;
    }

    /// In the order of their keys, which is the order that is quickest to store.
    std::vector<int> missing() const {
        std::vector<int> positions(m_missing.begin(), m_missing.end());
        std::ranges::sort(positions, {}, [&](int position) { return m_catalogue.chunks[position].key; });
        return positions;
    }

private:
    bool take(ChunkEntry& entry, std::span<const std::byte> bytes) {
        std::optional<StoredSummary> stored = decodeSummary(bytes);
        if (!stored) {
            return false;
        }
        entry.summary = stored->summary;
        entry.roster = std::move(stored->roster);
        for (const auto& [name, summary] : stored->named) {
            if (!m_columnOfName.contains(name)) {
                m_columnOfName.insert(name, ColumnId(vocabulary::attributeCount + m_catalogue.names.size()));
                m_catalogue.names.append(name);
            }
            entry.named.emplace_back(m_columnOfName[name], summary);
        }
        return true;
    }

    Catalogue& m_catalogue;
    QHash<std::int64_t, int> m_missing;
    QHash<QString, ColumnId> m_columnOfName;
};

/// How far a store's index is from a catalogue.
struct Arrears {
    std::vector<int> missing;
    std::vector<archive::ChunkKey> orphans;
};

Catalogue catalogueOf(const archive::Archive& archive, const QByteArray& weights) {
    return {archive.videos(), archive.zones(), QCryptographicHash::hash(weights, QCryptographicHash::Md5)};
}

Arrears loadSummaries(Catalogue& catalogue, archive::Database& database) {
    SummaryLoader loader(catalogue);
    std::vector<archive::ChunkKey> orphans = loader.load(archive::IndexStore(database));
    return {loader.missing(), std::move(orphans)};
}

} // namespace

struct Index::State {
    State(std::shared_ptr<Snapshot> held, const archive::Archive& archive, const QByteArray& weights)
        : snapshot(std::move(held)), vocabulary(vocabulary::Vocabulary::fromJson(weights)),
          catalogue(catalogueOf(archive, weights)) {}

    /// Of the archive as it is now, with what its own index holds.
    static std::unique_ptr<State> ofNewest(const QString& path, const Progress& progress) {
        const auto snapshot = std::make_shared<Snapshot>(path);
        return snapshot->read([&](const archive::Archive& archive) {
            auto state = std::make_unique<State>(snapshot, archive, weightsOf(archive, progress));
            const Arrears arrears = loadSummaries(state->catalogue, archive.database());
            for (const int position : arrears.missing) {
                state->catalogue.chunks[position].isTemporary = true;
            }
            state->canBeUpdated = !archive.isReadOnly() && !(arrears.missing.empty() && arrears.orphans.empty());
            return state;
        });
    }

    static std::unique_ptr<State> withOtherConcepts(const std::shared_ptr<Snapshot>& snapshot,
                                                    const vocabulary::Vocabulary& vocabulary,
                                                    const Progress& progress) {
        std::unique_ptr<State> state = snapshot->read([&](const archive::Archive& archive) {
            return std::make_unique<State>(snapshot, archive, vocabulary.toJson());
        });
        for (ChunkEntry& chunk : state->catalogue.chunks) {
            chunk.isTemporary = true;
        }
        state->buildTemporaryChunks(progress);
        return state;
    }

    void buildTemporaryChunks(const Progress& progress) {
        SummaryLoader loader(catalogue);
        std::vector<int> wanted = loader.missing();
        std::erase_if(wanted, [this](int position) { return !catalogue.chunks[position].isTemporary; });
        if (wanted.empty()) {
            return;
        }
        if (!temporary.open()) {
            throw Error(
                Text::tr("No temporary file could be made for the index of %1: %2. Set TMPDIR to a folder with room.")
                    .arg(snapshot->path(), temporary.errorString()));
        }
        archive::Database database(temporary.fileName(), archive::Database::Access::Scratch);
        archive::IndexStore store(database);
        buildChunks(snapshot->path(), snapshot.get(), catalogue, wanted, vocabulary, store, progress);
        loader.load(store);
    }

    /// Whether everything that a search reads from the archive is the same in both.
    bool searchesAlike(const archive::Archive& newest, const archive::Archive& held) const {
        QHash<std::int64_t, std::int64_t> signatures;
        archive::IndexStore(newest.database()).visitSummaries([&](archive::ChunkKey key, std::int64_t signature, auto) {
            signatures.insert(key.value, signature);
        });
        const auto isKept = [&](const ChunkEntry& chunk) {
            return chunk.isTemporary || signatures.value(chunk.key.value) == chunk.signature;
        };
        const auto isUnchanged = [&](const Video& video) { return newest.revisionOf(video.id) == video.revision; };
        return std::ranges::all_of(catalogue.chunks, isKept) && std::ranges::all_of(catalogue.videos, isUnchanged) &&
               newest.cameras() == held.cameras() && newest.zones() == held.zones() &&
               archive::retrainedWeights(newest.database()) == archive::retrainedWeights(held.database());
    }

    void closeIdleConnections() {
        const std::scoped_lock lock(connectionMutex);
        idleConnections.clear();
    }

    std::shared_ptr<Snapshot> snapshot;
    vocabulary::Vocabulary vocabulary;
    Catalogue catalogue;
    bool canBeUpdated = false;
    QTemporaryFile temporary;
    std::mutex connectionMutex;
    std::vector<std::unique_ptr<IndexConnection>> idleConnections;
    std::mutex ablationMutex;
    std::map<std::pair<bool, bool>, std::unique_ptr<Index>> ablations;
    /// Sees the archive change, which the snapshot cannot.
    std::mutex lookoutMutex;
    std::optional<archive::Archive> lookout;
    std::optional<std::int64_t> changesSeen;
};

void updateIndex(const QString& archivePath, const Progress& progress) {
    const archive::Archive archive(archivePath);
    if (archive.isReadOnly()) {
        return;
    }
    archive::Transaction oneState(archive.database(), archive::Transaction::Kind::Read);
    const QByteArray weights = weightsOf(archive);
    Catalogue catalogue = catalogueOf(archive, weights);
    const Arrears arrears = loadSummaries(catalogue, archive.database());
    oneState.commit();
    archive::IndexStore store(archive.database());
    store.remove(arrears.orphans);
    buildChunks(archivePath, nullptr, catalogue, arrears.missing, vocabulary::Vocabulary::fromJson(weights), store,
                progress);
    archive::updateGallery(archive, progress);
}

Index::Index(const QString& archivePath, const Progress& progress) : m_state(State::ofNewest(archivePath, progress)) {
    if (m_state->canBeUpdated) {
        m_state.reset();
        try {
            updateIndex(archivePath, progress);
        } catch (const archive::DiskFull&) {
            // An archive on a full disk is as good as read-only, and can still be searched.
            progress.throwIfCancelled();
        }
        m_state = State::ofNewest(archivePath, {});
    }
    // This also covers what others have written meanwhile, so constant writers cannot starve the search.
    m_state->buildTemporaryChunks(progress);
}

Index::Index(const QString& archivePath, const vocabulary::Vocabulary& vocabulary, const Progress& progress) {
    const auto snapshot = std::make_shared<Snapshot>(archivePath);
    m_state = State::withOtherConcepts(snapshot, vocabulary, progress);
}

Index::Index(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Index::~Index() = default;

QString Index::archivePath() const {
    return m_state->snapshot->path();
}

const std::vector<Video>& Index::videos() const {
    return m_state->catalogue.videos;
}

QStringList Index::labels() const {
    QStringList labels = m_state->catalogue.names;
    labels.removeIf([](const QString& name) { return name.startsWith(classPrefix); });
    labels.sort();
    return labels;
}

QStringList Index::classes() const {
    QStringList classes;
    for (const QString& name : std::as_const(m_state->catalogue.names)) {
        if (name.startsWith(classPrefix)) {
            classes.append(name.mid(classPrefix.size()));
        }
    }
    classes.sort();
    return classes;
}

std::vector<Camera> Index::cameras() const {
    return m_state->snapshot->read(std::mem_fn(&archive::Archive::cameras));
}

std::vector<Zone> Index::zones() const {
    return searchableZonesAmong(m_state->snapshot->read(std::mem_fn(&archive::Archive::zones)));
}

std::vector<Mark> Index::marks(const QString& query) const {
    return m_state->snapshot->read([&](const archive::Archive& archive) { return archive.marks(query); });
}

std::vector<Event> Index::events() const {
    return m_state->snapshot->read(std::mem_fn(&archive::Archive::events));
}

bool Index::catchUp() const {
    State& state = *m_state;
    const std::scoped_lock lock(state.lookoutMutex);
    if (!state.lookout || state.lookout->isOutdated()) {
        state.lookout.emplace(archivePath());
        state.closeIdleConnections();
    }
    const std::int64_t changes = state.lookout->outsideChanges();
    return std::exchange(state.changesSeen, changes) == changes ||
           state.snapshot->moveOnIf(std::bind_front(&State::searchesAlike, &state));
}

const Catalogue& Index::catalogue() const {
    return m_state->catalogue;
}

const vocabulary::Vocabulary& Index::vocabulary() const {
    return m_state->vocabulary;
}

std::shared_ptr<IndexConnection> Index::connect() const {
    State& state = *m_state;
    const std::scoped_lock lock(state.connectionMutex);
    if (state.idleConnections.empty()) {
        state.idleConnections.push_back(std::make_unique<IndexConnection>(
            *state.snapshot, state.temporary.isOpen() ? state.temporary.fileName() : QString()));
    }
    IndexConnection* connection = state.idleConnections.back().release();
    state.idleConnections.pop_back();
    return {connection, [&state](IndexConnection* released) {
                released->finish();
                const std::scoped_lock returning(state.connectionMutex);
                state.idleConnections.emplace_back(released);
            }};
}

const Index& Index::ablated(bool reidentification, bool learnedConcepts, const Progress& progress) const {
    if (reidentification && learnedConcepts) {
        return *this;
    }
    const std::scoped_lock lock(m_state->ablationMutex);
    std::unique_ptr<Index>& index = m_state->ablations[{reidentification, learnedConcepts}];
    if (!index) {
        vocabulary::Vocabulary reduced = learnedConcepts ? vocabulary() : vocabulary::Vocabulary();
        reduced.sameEntity = reidentification ? vocabulary().sameEntity : std::nullopt;
        index.reset(new Index(State::withOtherConcepts(m_state->snapshot, reduced, progress)));
    }
    return *index;
}

} // namespace stakeout::index
