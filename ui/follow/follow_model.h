#pragma once

#include "following/board.h"
#include "ui/jobs/job.h"

#include <QImage>

namespace stakeout::ui {

class Session;

/// Whom the user follows, with the trail and the candidates kept in step with each verdict. An identity is stored with
/// the first thing that the user decides about it, so that merely looking leaves nothing in the archive.
class FollowModel : public QObject {
    Q_OBJECT

public:
    using Verdict = Identification::Verdict;

    struct Photograph {
        QImage crop;
        Descriptor descriptor;
    };

    FollowModel(Session& session, QObject* parent);

    /// Its id is empty while nobody is followed.
    const Identity& identity() const { return m_quarry.identity; }
    bool isStored() const { return m_quarry.isStored; }
    /// Those of the archive.
    const std::vector<Identity>& identities() const { return m_identities; }
    const following::Board& board() const { return m_board; }
    const std::vector<Photograph>& photographs() const { return m_photographs; }
    /// While the board is out of date.
    bool isBusy() const { return m_pendingSteps > 0 || m_ranking.isRunning(); }
    /// The stored identity that was open before, to which the new examples may belong. Null if there is none.
    const Identity* former() const;
    bool canUndo() const { return !m_undoSteps.empty(); }

    /// The board is kept up with the archive only while someone is looking.
    void setWatched(bool isWatched);
    void follow(const std::vector<TrackletId>& tracklets);
    void follow(Kind kind, const Photograph& photograph);
    void open(const Identity& identity);
    void joinFormer();
    void addPhotograph(const Photograph& photograph);
    void removePhotograph(int position);

    void judge(const following::Card& card, Verdict verdict);
    void undo();
    void rename(const QString& name);
    void remove();
    /// Calls `then` once the identity is in the archive, which must be writable unless it is there already.
    void store(const std::function<void()>& then = {});

signals:
    /// `isAnother` for the first board of another identity.
    void changed(bool isAnother);
    void busyChanged();
    /// A verdict is in the archive.
    void verdictStored();

private:
    void start(following::Quarry quarry, std::vector<Photograph> photographs = {});
    void apply(const following::Card& card, Verdict verdict);
    void write(const std::function<void(archive::Archive&)>& work, const std::function<void()>& then = {});
    void update();

    Session& m_session;
    following::Quarry m_quarry;
    std::vector<Photograph> m_photographs;
    std::vector<Identity> m_identities;
    following::Board m_board;
    QString m_former;
    /// Each with the verdict that it had before.
    std::vector<std::pair<following::Card, Verdict>> m_undoSteps;
    bool m_isWatched = false;
    bool m_isAnother = false;
    int m_pendingSteps = 0;
    Job m_ranking;
};

} // namespace stakeout::ui
