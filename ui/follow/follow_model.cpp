#include "ui/follow/follow_model.h"

#include "archive/archive.h"
#include "archive/identities.h"
#include "ui/session/session.h"
#include "workflows/author.h"

namespace stakeout::ui {
namespace {

constexpr std::size_t candidatesOnBoard = 120;

void storeVerdicts(archive::Archive& archive, const QString& identity, std::vector<Identification> verdicts) {
    for (Identification& verdict : verdicts) {
        verdict.identity = identity;
        verdict.author = workflows::currentAuthor();
        archive::identify(archive, verdict);
    }
}

} // namespace

FollowModel::FollowModel(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::archiveChanged, this, [this] {
        m_identities.clear();
        m_quarry = {};
        m_pendingSteps = 0;
        start({});
    });
    connect(&session, &Session::refreshed, this, &FollowModel::update);
    connect(&m_ranking, &Job::failed, &session, &Session::failed);
    connect(&m_ranking, &Job::runningChanged, this, &FollowModel::busyChanged);
}

const Identity* FollowModel::former() const {
    const auto found = std::ranges::find(m_identities, m_former, &Identity::id);
    const bool mayBeSame = found != m_identities.end() && !isStored() && !m_quarry.unstored.empty() &&
                           found->kind == identity().kind && m_session.isWritable();
    return mayBeSame ? &*found : nullptr;
}

void FollowModel::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    update();
}

void FollowModel::follow(const std::vector<TrackletId>& tracklets) {
    m_session.reader().run([=](archive::Archive& archive) { return following::quarryAmong(archive, tracklets); },
                           [this](const following::Quarry& quarry) { start(quarry); });
}

void FollowModel::follow(Kind kind, const Photograph& photograph) {
    start({following::freshIdentity(kind, m_identities)}, {photograph});
}

void FollowModel::open(const Identity& identity) {
    start({identity, true});
}

void FollowModel::joinFormer() {
    if (const Identity* other = former()) {
        write([id = other->id, verdicts = m_quarry.unstored](archive::Archive& archive) {
            storeVerdicts(archive, id, verdicts);
        });
        open(*other);
    }
}

void FollowModel::start(following::Quarry quarry, std::vector<Photograph> photographs) {
    m_former = isStored() ? identity().id : m_former;
    m_quarry = std::move(quarry);
    m_photographs = std::move(photographs);
    m_board = {};
    m_undoSteps.clear();
    m_isAnother = true;
    update();
    emit changed(false);
}

void FollowModel::addPhotograph(const Photograph& photograph) {
    m_photographs.push_back(photograph);
    update();
    emit changed(false);
}

void FollowModel::removePhotograph(int position) {
    m_photographs.erase(m_photographs.begin() + position);
    update();
    emit changed(false);
}

void FollowModel::judge(const following::Card& card, Verdict verdict) {
    const auto isAmong = [&](const std::vector<following::Card>& cards) {
        return std::ranges::any_of(cards, [&](const following::Card& other) {
            return other.tracklet == card.tracklet && other.volume == card.volume;
        });
    };
    m_undoSteps.emplace_back(card, isAmong(m_board.trail)      ? Verdict::Confirmed
                                   : isAmong(m_board.rejected) ? Verdict::Rejected
                                                               : Verdict::Withdrawn);
    apply(card, verdict);
}

void FollowModel::undo() {
    const auto [card, verdict] = m_undoSteps.back();
    m_undoSteps.pop_back();
    apply(card, verdict);
}

void FollowModel::apply(const following::Card& card, Verdict verdict) {
    const auto made = [=](const archive::Archive& archive) {
        return card.tracklet ? archive::identificationOf(archive, {}, card.tracklet, verdict, {})
                             : Identification{{}, card.volume.video, card.lostPath, verdict};
    };
    const QString id = identity().id;
    if (m_session.isWritable()) {
        store();
        write([=](archive::Archive& archive) { storeVerdicts(archive, id, {made(archive)}); });
        return;
    }
    m_session.reader().run(made, [id, this](const Identification& unstored) {
        if (id == identity().id) {
            m_quarry.unstored.push_back(unstored);
            update();
        }
    });
}

void FollowModel::rename(const QString& name) {
    m_quarry.identity.name = name;
    isStored() ? write([named = identity()](archive::Archive& archive) { archive::putIdentity(archive, named); })
               : store();
}

void FollowModel::remove() {
    if (Identity gone = identity(); isStored()) {
        gone.isRemoved = true;
        write([gone](archive::Archive& archive) { archive::putIdentity(archive, gone); });
    }
    start({});
}

void FollowModel::store(const std::function<void()>& then) {
    if (isStored()) {
        if (then) {
            m_session.writer().run([](archive::Archive&) {}, then);
        }
        return;
    }
    m_quarry.identity.author = workflows::currentAuthor();
    m_quarry.isStored = true;
    write(
        [quarry = m_quarry](archive::Archive& archive) {
            archive::putIdentity(archive, quarry.identity);
            storeVerdicts(archive, quarry.identity.id, quarry.unstored);
        },
        [then, id = identity().id, this] {
            if (id == identity().id) {
                m_quarry.unstored.clear();
            }
            if (then) {
                then();
            }
        });
}

void FollowModel::write(const std::function<void(archive::Archive&)>& work, const std::function<void()>& then) {
    ++m_pendingSteps;
    m_ranking.abandon();
    emit busyChanged();
    const auto attempt = [work](archive::Archive& archive) {
        try {
            archive::Transaction transaction(archive.database());
            work(archive);
            transaction.commit();
            return QString();
        } catch (const Error& error) {
            return error.message();
        }
    };
    m_session.writer().run(attempt, [then, this](const QString& failure) {
        --m_pendingSteps;
        if (!failure.isEmpty()) {
            emit m_session.failed(failure);
        } else {
            emit verdictStored();
            if (then) {
                then();
            }
        }
        update();
    });
}

void FollowModel::update() {
    if (!m_isWatched || !m_session.isOpen() || m_pendingSteps > 0) {
        m_ranking.abandon();
        return;
    }
    m_quarry.photographs.clear();
    std::ranges::transform(m_photographs, std::back_inserter(m_quarry.photographs), &Photograph::descriptor);
    const auto read = [path = m_session.inventory().path, quarry = m_quarry](const Progress& progress) {
        const archive::Archive archive(path);
        archive::updateGallery(archive, progress);
        return std::pair(archive::identities(archive),
                         following::boardOf(archive, quarry, candidatesOnBoard, progress));
    };
    m_ranking.start(read, [this](std::pair<std::vector<Identity>, following::Board> found) {
        m_identities = std::move(found.first);
        if (const auto stored = std::ranges::find(m_identities, identity().id, &Identity::id);
            stored != m_identities.end()) {
            m_quarry.identity = *stored;
        } else if (std::exchange(m_quarry.isStored, false)) {
            // Storing it failed, or someone else has removed it.
            m_quarry.unstored.empty() ? start({}) : update();
            return;
        }
        m_board = std::move(found.second);
        emit changed(std::exchange(m_isAnother, false));
    });
}

} // namespace stakeout::ui
