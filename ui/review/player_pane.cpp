#include "ui/review/player_pane.h"

#include "ui/review/go_to_dialog.h"
#include "widgets/video/player.h"
#include "workflows/reels.h"

#include <QAction>
#include <QBoxLayout>

namespace stakeout {

PlayerPane::PlayerPane(QWidget* parent) : QWidget(parent), m_player(new Player) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_player);
    setFocusProxy(m_player);
    connect(m_player, &Player::returnPicked, this, &PlayerPane::returnPicked);
    connect(m_player, &Player::spanTrimmed, this, &PlayerPane::spanTrimmed);
    connect(m_player, &Player::missedEventMarked, this, &PlayerPane::missedEventMarked);
    connect(m_player, &Player::zonesEdited, this, &PlayerPane::zonesEdited);
    connect(m_player, &Player::missQuestioned, this, [this](Frame frame) {
        const ReelPlace place = m_player->playback().reel()->locate(frame);
        emit missQuestioned(Video(place.video), place.frame);
    });
    connect(m_player, &Player::exampleChosen, this, [this](const std::vector<TrackletId>& ids, Frame frame) {
        loadChosen(ids, frame, std::bind_front(&PlayerPane::exampleChosen, this));
    });
    connect(m_player, &Player::lookChosen, this, [this](TrackletId id, Frame frame) {
        loadChosen({id}, frame, [this](const Video&, const std::vector<Tracklet>& tracklets, Frame) {
            emit lookChosen(tracklets.front());
        });
    });
    connect(m_player->goToCommand(), &QAction::triggered, this, &PlayerPane::goTo);
    for (const Job* job : {&m_loading, &m_reading}) {
        connect(job, &Job::failed, this, [this](const QString& message) {
            clear();
            m_player->showMessage(message);
        });
    }
    setArchive({});
}

void PlayerPane::setArchive(const QString& path) {
    const bool same = !path.isEmpty() && path == m_archivePath;
    m_archivePath = path;
    m_reels = path.isEmpty() ? nullptr : std::make_shared<Reels>(path);
    m_player->goToCommand()->setEnabled(m_reels != nullptr);
    const Playback& playback = m_player->playback();
    if (same && m_pending) {
        std::exchange(m_pending, {})();
    } else if (same && playback.reel()) {
        load(playback.reel()->locate(playback.position()).video.name,
             [this](const auto& reel) { m_player->reload(reel, m_reels->trackLoader()); });
    } else {
        clear();
        if (m_reels) {
            // Read now, so that the first return starts as quickly as the rest.
            m_loading.start([reels = m_reels](const Progress&) { reels->all(); }, [] {});
        }
    }
}

void PlayerPane::setReturns(const std::vector<Return>& returns) {
    std::vector<Return> volumes;
    volumes.reserve(returns.size());
    for (const Return& found : returns) {
        volumes.push_back({.volume = found.volume, .parts = found.parts});
    }
    m_player->setReturns(std::move(volumes));
}

void PlayerPane::play(const Return& shown, const NodeColours& colours) {
    load(shown.volume.video,
         [this, cast = Cast{shown, colours}](const auto& reel) { m_player->play(reel, m_reels->trackLoader(), cast); });
}

void PlayerPane::openAt(const QString& video, Frame frame) {
    load(video,
         [=, this](const auto& reel) { m_player->browse(reel, m_reels->trackLoader(), *reel->find(video, frame)); });
}

void PlayerPane::clear() {
    m_loading.abandon();
    m_reading.abandon();
    m_pending = {};
    m_player->showMessage(m_reels ? tr("Choose a return to play it, or press Ctrl+G to open a camera.") : QString());
}

QList<QAction*> PlayerPane::commands() const {
    return m_player->commands();
}

void PlayerPane::load(const QString& video, const Opening& open) {
    if (!m_reels) {
        return;
    }
    m_pending = [=, this] { load(video, open); };
    m_loading.start(
        [reels = m_reels, video](const Progress&) {
            const std::shared_ptr<const Reel> reel = reels->reelOf(video);
            return std::pair(reel, reels->zonesOf(reel->camera().name));
        },
        [this, open](const auto& loaded) {
            m_pending = {};
            open(loaded.first);
            m_player->setZones(loaded.second);
        });
}

void PlayerPane::loadChosen(const std::vector<TrackletId>& ids, Frame frame,
                            const std::function<void(const Video&, const std::vector<Tracklet>&, Frame)>& done) {
    const ReelPlace place = m_player->playback().reel()->locate(frame);
    m_reading.start(
        [reels = m_reels, ids](const Progress&) {
            std::vector<Tracklet> tracklets;
            std::ranges::transform(ids, std::back_inserter(tracklets), std::bind_front(&Reels::tracklet, reels));
            return tracklets;
        },
        [done, video = place.video, frame = place.frame](const std::vector<Tracklet>& tracklets) {
            done(video, tracklets, frame);
        });
}

void PlayerPane::goTo() {
    m_reading.start([reels = m_reels](const Progress&) { return reels->all(); },
                    [this](const std::vector<std::shared_ptr<const Reel>>& reels) {
                        auto* dialog = new GoToDialog(reels, this);
                        if (const Reel* reel = m_player->playback().reel().get()) {
                            dialog->startFrom(*reel, m_player->playback().position());
                        }
                        dialog->setAttribute(Qt::WA_DeleteOnClose);
                        connect(dialog, &GoToDialog::chosen, this, &PlayerPane::openAt);
                        dialog->open();
                    });
}

} // namespace stakeout
