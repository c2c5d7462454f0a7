#include "ui/review/player_pane.h"

#include "ui/review/go_to_dialog.h"
#include "widgets/video/player.h"
#include "widgets/video/side_by_side.h"
#include "workflows/timeline_cache.h"

#include <QAction>
#include <QBoxLayout>

namespace stakeout::ui {

PlayerPane::PlayerPane(QWidget* parent)
    : QWidget(parent), m_player(new widgets::Player), m_companions(new widgets::SideBySide(m_player->playback())) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_player, 6);
    layout->addWidget(m_companions, 5);
    setFocusProxy(m_player);
    connect(m_player, &widgets::Player::returnPicked, this, &PlayerPane::returnPicked);
    connect(m_player, &widgets::Player::spanTrimmed, this, &PlayerPane::spanTrimmed);
    connect(m_player, &widgets::Player::missedEventMarked, this, &PlayerPane::missedEventMarked);
    connect(m_player, &widgets::Player::zonesEdited, this, &PlayerPane::zonesEdited);
    connect(m_player, &widgets::Player::zoneEditingFinished, this, &PlayerPane::zoneEditingFinished);
    connect(m_player, &widgets::Player::missQuestioned, this, [this](Frame frame) {
        const media::VideoFrame place = m_player->playback().recording()->locate(frame);
        emit missQuestioned(Video(place.video), place.frame);
    });
    connect(m_player, &widgets::Player::exampleChosen, this, [this](const std::vector<TrackletId>& ids, Frame frame) {
        loadChosen(ids, frame, std::bind_front(&PlayerPane::exampleChosen, this));
    });
    connect(m_player, &widgets::Player::followChosen, this, &PlayerPane::followChosen);
    connect(m_player, &widgets::Player::companionWanted, this, [this] { loadCompanions(true); });
    connect(m_player->goToCommand(), &QAction::triggered, this, &PlayerPane::goTo);
    for (const Job* job : {&m_loading, &m_reading, &m_listing}) {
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
    m_timelines = path.isEmpty() ? nullptr : std::make_shared<workflows::TimelineCache>(path);
    m_player->goToCommand()->setEnabled(m_timelines != nullptr);
    if (!same) {
        m_listing.abandon();
        m_companions->clear();
    } else if (!m_companions->isEmpty()) {
        loadCompanions(false);
    }
    const widgets::Playback& playback = m_player->playback();
    if (same && m_pending) {
        std::exchange(m_pending, {})();
    } else if (same && playback.recording()) {
        load(playback.recording()->locate(playback.position()).video.name,
             [this](const auto& recording) { m_player->reload(recording, m_timelines->trackLoader()); });
    } else {
        clear();
        if (m_timelines) {
            // Read now, so that the first return starts as quickly as the rest.
            m_loading.start([timelines = m_timelines](const Progress&) { timelines->all(); }, [] {});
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

void PlayerPane::play(const Return& shown, const media::NodeColours& colours) {
    play(media::Highlight{shown, colours});
}

void PlayerPane::play(const media::Highlight& highlight) {
    load(highlight.found.volume.video,
         [=, this](const auto& recording) { m_player->play(recording, m_timelines->trackLoader(), highlight); });
}

void PlayerPane::showStill(const media::Highlight& highlight) {
    const Volume& volume = highlight.found.volume;
    load(volume.video, [=, this](const auto& recording) {
        m_player->browse(recording, m_timelines->trackLoader(), *recording->find(volume.video, volume.span.first),
                         highlight);
    });
}

void PlayerPane::openAt(const QString& video, Frame frame) {
    load(video, [=, this](const auto& recording) {
        m_player->browse(recording, m_timelines->trackLoader(), *recording->find(video, frame));
    });
}

void PlayerPane::playFrom(const QString& video, Frame frame) {
    load(video, [=, this](const auto& recording) {
        m_player->browse(recording, m_timelines->trackLoader(), *recording->find(video, frame));
        m_player->resume();
    });
}

void PlayerPane::clear() {
    m_loading.abandon();
    m_reading.abandon();
    m_pending = {};
    m_player->showMessage(m_timelines ? tr("Choose a return to play it, or press Ctrl+G to open a camera.")
                                      : QString());
}

bool PlayerPane::isEditingZones() const {
    return m_player->isEditingZones();
}

QList<QAction*> PlayerPane::commands() const {
    return m_player->commands();
}

void PlayerPane::load(const QString& video, const Opening& open) {
    if (!m_timelines) {
        return;
    }
    m_pending = [=, this] { load(video, open); };
    m_loading.start(
        [timelines = m_timelines, video](const Progress&) {
            const std::shared_ptr<const media::RecordingTimeline> recording = timelines->timelineOf(video);
            return std::pair(recording, timelines->zonesOf(recording->camera().name));
        },
        [this, open](const auto& loaded) {
            m_pending = {};
            open(loaded.first);
            m_player->setZones(loaded.second);
        });
}

void PlayerPane::loadChosen(const std::vector<TrackletId>& ids, Frame frame,
                            const std::function<void(const Video&, const std::vector<Tracklet>&, Frame)>& done) {
    const media::VideoFrame place = m_player->playback().recording()->locate(frame);
    m_reading.start(
        [timelines = m_timelines, ids](const Progress&) {
            std::vector<Tracklet> tracklets;
            std::ranges::transform(ids, std::back_inserter(tracklets),
                                   std::bind_front(&workflows::TimelineCache::tracklet, timelines));
            return tracklets;
        },
        [done, video = place.video, frame = place.frame](const std::vector<Tracklet>& tracklets) {
            done(video, tracklets, frame);
        });
}

void PlayerPane::loadCompanions(bool addsOne) {
    m_listing.start([timelines = m_timelines](const Progress&) { return timelines->all(); },
                    [addsOne, this](const widgets::Recordings& recordings) {
                        m_companions->setRecordings(recordings, m_timelines->trackLoader());
                        if (addsOne && !m_companions->isFull()) {
                            m_companions->addCamera();
                        }
                    });
}

void PlayerPane::resizeEvent(QResizeEvent*) {
    const bool isWide = 2 * width() > 3 * height();
    static_cast<QBoxLayout*>(layout())->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void PlayerPane::goTo() {
    m_reading.start([timelines = m_timelines](const Progress&) { return timelines->all(); },
                    [this](const std::vector<std::shared_ptr<const media::RecordingTimeline>>& timelines) {
                        auto* dialog = new GoToDialog(timelines, this);
                        if (const media::RecordingTimeline* recording = m_player->playback().recording().get()) {
                            dialog->startFrom(*recording, m_player->playback().position());
                        }
                        dialog->setAttribute(Qt::WA_DeleteOnClose);
                        connect(dialog, &GoToDialog::chosen, this, &PlayerPane::openAt);
                        dialog->open();
                    });
}

} // namespace stakeout::ui
