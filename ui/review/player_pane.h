#pragma once

#include "media/track_overlay.h"
#include "scene/video.h"
#include "scene/zone.h"
#include "ui/jobs/job.h"

#include <QWidget>

namespace stakeout::media {
class RecordingTimeline;
} // namespace stakeout::media

namespace stakeout::widgets {
class Player;
class SideBySide;
} // namespace stakeout::widgets

namespace stakeout::workflows {
class TimelineCache;
} // namespace stakeout::workflows

namespace stakeout::ui {

/// Plays an archive's returns, or any camera at any time. It only reads the archive: changes leave as signals.
class PlayerPane : public QWidget {
    Q_OBJECT

public:
    explicit PlayerPane(QWidget* parent = nullptr);

    /// Call again when videos, cameras or zones have changed. An empty path closes the archive.
    void setArchive(const QString& path);
    /// Shown on the timeline.
    void setReturns(const std::vector<Return>& returns);
    /// Loops a return. One with only a volume will do, for a mark or a true event.
    void play(const Return& shown, const media::NodeColours& colours = {});
    void play(const media::Highlight& highlight);
    /// Paused on the first frame of its return, with nothing to loop.
    void showStill(const media::Highlight& highlight);
    /// Opens a video paused, with nothing to loop.
    void openAt(const QString& video, Frame frame);
    /// The same, and plays on from there.
    void playFrom(const QString& video, Frame frame);
    void clear();
    widgets::Player& widget() const { return *m_player; }
    bool isEditingZones() const;

    /// With their shortcuts, for menus and the shortcut sheet.
    QList<QAction*> commands() const;

signals:
    /// One of the timeline's returns was clicked: its position in the list given to setReturns().
    void returnPicked(int position);
    /// The return that is playing was given a new first or last frame.
    void spanTrimmed(const std::vector<stakeout::Volume>& pieces);
    void missedEventMarked(const stakeout::Volume& volume);
    /// "Make a query from these": one to three whole tracklets.
    void exampleChosen(const stakeout::Video& video, const std::vector<stakeout::Tracklet>& tracklets,
                       stakeout::Frame frame);
    void followChosen(const std::vector<stakeout::TrackletId>& tracklets);
    /// "Why was this missed?"
    void missQuestioned(const stakeout::Video& video, stakeout::Frame frame);
    /// All of a camera's zones, after an edit.
    void zonesEdited(const QString& camera, const std::vector<stakeout::Zone>& zones);
    void zoneEditingFinished();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Opening = std::function<void(const std::shared_ptr<const media::RecordingTimeline>&)>;

    /// Finds a video's recording off the UI thread, and hands it to `open`.
    void load(const QString& video, const Opening& open);
    void loadChosen(const std::vector<TrackletId>& ids, Frame frame,
                    const std::function<void(const Video&, const std::vector<Tracklet>&, Frame)>& done);
    void goTo();
    void loadCompanions(bool addsOne);

    widgets::Player* m_player;
    widgets::SideBySide* m_companions;
    std::shared_ptr<workflows::TimelineCache> m_timelines;
    QString m_archivePath;
    /// What load() is still to do, so that it can be done again if the archive changes first.
    std::function<void()> m_pending;
    Job m_loading;
    Job m_reading;
    Job m_listing;
};

} // namespace stakeout::ui
