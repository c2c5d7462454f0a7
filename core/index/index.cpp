#include "index/index.h"

#include "index/building.h"
#include "index/connection.h"
#include "index/encoding.h"
#include "vocabulary/vocabulary.h"

#include <QCryptographicHash>
#include <QHash>
#include <QTemporaryFile>

#include <mutex>

namespace stakeout {
namespace {

/// Fills in a catalogue's summaries from a store.
class SummaryLoader {
public:
    explicit SummaryLoader(Catalogue& catalogue) : m_catalogue(catalogue) {
        for (int position = 0; position < int(catalogue.stretches.size()); ++position) {
            m_missing.insert(catalogue.stretches[position].key.value, position);
        }
    }

    /// Returns the stretches that the store holds and that were not wanted.
    std::vector<StretchKey> load(const IndexStore& store) {
        std::vector<StretchKey> unwanted;
        store.visitSummaries([&](StretchKey key, std::int64_t signature, std::span<const std::byte> bytes) {
            const auto found = m_missing.constFind(key.value);
            if (found == m_missing.constEnd()) {
                unwanted.push_back(key);
            } else if (m_catalogue.stretches[*found].signature == signature &&
                       take(m_catalogue.stretches[*found], bytes)) {
                m_missing.erase(found);
            }
        });
        return unwanted;
    }

    /// In the order of their keys, which is the order that is quickest to store.
    std::vector<int> missing() const {
        std::vector<int> positions(m_missing.begin(), m_missing.end());
        std::ranges::sort(positions, {}, [&](int position) { return m_catalogue.stretches[position].key; });
        return positions;
    }

private:
    bool take(StretchEntry& entry, std::span<const std::byte> bytes) {
        const std::optional<StoredSummary> stored = decodeSummary(bytes);
        if (!stored) {
            return false;
        }
        entry.summary = stored->summary;
        for (const auto& [name, summary] : stored->named) {
            if (!m_columnOfName.contains(name)) {
                m_columnOfName.insert(name, ColumnId(attributeCount + m_catalogue.names.size()));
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

} // namespace

struct Index::State {
    State(const Archive& archive, const QByteArray& weights)
        : path(archive.path()), vocabulary(Vocabulary::fromJson(weights)),
          catalogue(archive.videos(), QCryptographicHash::hash(weights, QCryptographicHash::Md5)) {}

    void complete(const Archive& archive, bool mayWrite, const Progress& progress) {
        SummaryLoader loader(catalogue);
        IndexStore inArchive(archive.database());
        std::vector<StretchKey> orphans = loader.load(inArchive);
        const std::vector<int> missing = loader.missing();
        if (mayWrite && !orphans.empty()) {
            inArchive.remove(orphans);
        }
        if (missing.empty()) {
            return;
        }
        if (mayWrite) {
            buildStretches(path, catalogue, missing, vocabulary, inArchive, progress);
            loader.load(inArchive);
            return;
        }
        if (!temporary.open()) {
            throw Error(
                Text::tr("No temporary file could be made for the index of %1: %2. Set TMPDIR to a folder with room.")
                    .arg(path, temporary.errorString()));
        }
        Database database(temporary.fileName(), Database::Access::Scratch);
        IndexStore store(database);
        buildStretches(path, catalogue, missing, vocabulary, store, progress);
        loader.load(store);
        for (const int position : missing) {
            catalogue.stretches[position].isTemporary = true;
        }
    }

    QString path;
    Vocabulary vocabulary;
    Catalogue catalogue;
    QTemporaryFile temporary;
    std::mutex connectionMutex;
    std::vector<std::unique_ptr<IndexConnection>> idleConnections;
    std::mutex ablationMutex;
    std::map<std::pair<bool, bool>, std::unique_ptr<Index>> ablations;
};

QByteArray weightsOf(const Archive& archive) {
    const QByteArray retrained = retrainedWeights(archive.database());
    return retrained.isEmpty() ? shippedWeights() : retrained;
}

void updateIndex(const QString& archivePath, const Progress& progress) {
    const Archive archive(archivePath);
    Index::State(archive, weightsOf(archive)).complete(archive, !archive.isReadOnly(), progress);
}

Index::Index(const QString& archivePath, const Progress& progress) {
    const Archive archive(archivePath);
    try {
        m_state = std::make_unique<State>(archive, weightsOf(archive));
        m_state->complete(archive, !archive.isReadOnly(), progress);
    } catch (const DiskFull&) {
        // An archive on a full disk is as good as read-only, and can still be searched.
        m_state = std::make_unique<State>(archive, weightsOf(archive));
        m_state->complete(archive, false, progress);
    }
}

Index::Index(const QString& archivePath, const Vocabulary& vocabulary, const Progress& progress) {
    const Archive archive(archivePath);
    m_state = std::make_unique<State>(archive, vocabulary.toJson());
    m_state->complete(archive, false, progress);
}

Index::~Index() = default;

QString Index::archivePath() const {
    return m_state->path;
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

const Catalogue& Index::catalogue() const {
    return m_state->catalogue;
}

const Vocabulary& Index::vocabulary() const {
    return m_state->vocabulary;
}

std::shared_ptr<IndexConnection> Index::connect() const {
    State& state = *m_state;
    const std::scoped_lock lock(state.connectionMutex);
    if (state.idleConnections.empty()) {
        state.idleConnections.push_back(std::make_unique<IndexConnection>(
            state.path, state.temporary.isOpen() ? state.temporary.fileName() : QString()));
    }
    IndexConnection* connection = state.idleConnections.back().release();
    state.idleConnections.pop_back();
    return {connection, [&state](IndexConnection* released) {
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
        Vocabulary reduced = learnedConcepts ? vocabulary() : Vocabulary();
        reduced.sameEntity = reidentification ? vocabulary().sameEntity : std::nullopt;
        index = std::make_unique<Index>(archivePath(), reduced, progress);
    }
    return *index;
}

} // namespace stakeout
