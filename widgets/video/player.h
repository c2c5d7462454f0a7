#pragma once

#include "scene/zone.h"
#include "widgets/video/playback.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace stakeout::widgets {

class EventMarker;
class Timeline;
class TrackPicker;
class VideoView;
class ViewTool;
class ZoneEditor;

/// The picture, the timeline and the controls. Frames are those of the recording.
class Player : public QWidget {
    Q_OBJECT

public:
    explicit Player(QWidget* parent = nullptr);
    ~Player() override;

    /// Loops the highlighted return.
    void play(const std::shared_ptr<const media::RecordingTimeline>& recording, const media::TrackLoader& loadTracks,
              const media::Highlight& highlight);
    /// Paused, with nothing to loop.
    void browse(const std::shared_ptr<const media::RecordingTimeline>& recording, const media::TrackLoader& loadTracks,
                Frame frame, const media::Highlight& highlight = {});
    /// Takes up a changed copy of the recording, and carries on from the same moment.
    void reload(const std::shared_ptr<const media::RecordingTimeline>& recording, const media::TrackLoader& loadTracks);
    /// Closes the recording.
    void showMessage(const QString& message);
    void setReturns(std::vector<Return> returns);
    /// That of the recording, by its own time, with the times that are worth playing.
    void setActivity(const std::shared_ptr<const Activity>& activity, std::vector<TimeSpan> busyTimes);
    /// Plays on from where it is.
    void resume();
    /// Those of the recording's camera.
    void setZones(std::vector<Zone> zones);

    /// Has the user pick a span, and perhaps a box, for spanPicked().
    void pickSpan();
    /// Takes on a further tool, whose bar goes under the picture. Its commands are enabled by the caller.
    void addTool(ViewTool* tool, const QList<QAction*>& commands = {});
    /// Until it finishes, or something else is opened.
    void useTool(ViewTool* tool);
    /// The one that is used when no other is, in the place of choosing tracks. Null brings that back.
    void setRestingTool(ViewTool* tool);

    bool isEditingZones() const;
    const Playback& playback() const { return m_playback; }
    Playback& playback() { return m_playback; }
    VideoView& view() const { return *m_view; }
    QList<QAction*> commands() const { return m_commands + m_toolCommands; }
    QAction* goToCommand() const { return m_goTo; }

signals:
    /// Its activity is not known until setActivity().
    void recordingChanged();
    void remarked(const QString& sentence);
    void returnPicked(int position);
    /// Each has a piece for each file that the span touches.
    void spanTrimmed(const std::vector<stakeout::Volume>& pieces);
    void spanPicked(const std::vector<stakeout::Volume>& pieces);
    void missedEventMarked(const stakeout::Volume& volume);
    void exampleChosen(const std::vector<stakeout::TrackletId>& tracklets, stakeout::Frame frame);
    void followChosen(const std::vector<stakeout::TrackletId>& tracklets);
    void companionWanted();
    void missQuestioned(stakeout::Frame frame);
    void zonesEdited(const QString& camera, const std::vector<stakeout::Zone>& zones);
    /// The user has closed the zone editor.
    void zoneEditingFinished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QAction* addCommand(const QString& text, const char* icon, const QKeySequence& key,
                        const std::function<void()>& action);
    void addTransport(QBoxLayout& bar);
    void addActivityCommands(QBoxLayout& bar);
    void addViewCommands(QBoxLayout& bar);
    void addReviewCommands(QBoxLayout& bar);
    void connectPlayback();
    void connectTools();
    void connectTool(ViewTool* tool);

    void open(const std::shared_ptr<const media::RecordingTimeline>& recording, const media::TrackLoader& loadTracks,
              const media::Highlight& highlight);
    void showAnnotatedFrame(const media::AnnotatedFrame& annotated);
    void showRate();
    void showReturns();
    void togglePlaying();
    void shuttle(int direction);
    void changeSpeed(double factor);
    void visitInstant(int direction);
    void setSpanEnd(bool start);
    void setSpan(std::optional<FrameSpan> span);
    void trim(FrameSpan span);

    Playback m_playback;
    VideoView* m_view;
    Timeline* m_timeline;
    TrackPicker* m_picker;
    EventMarker* m_marker;
    ZoneEditor* m_zones;
    ViewTool* m_tool = nullptr;
    ViewTool* m_restingTool;
    QBoxLayout* m_toolBars;
    QMenu* m_moreMenu = nullptr;
    QLabel* m_readout;
    QLabel* m_caption;
    QToolButton* m_speed = nullptr;
    QAction* m_playPause = nullptr;
    QAction* m_loop = nullptr;
    QAction* m_onlyActivity = nullptr;
    QAction* m_goTo = nullptr;
    QList<QAction*> m_commands;
    QList<QAction*> m_toolCommands;
    std::vector<Return> m_returns;
    /// The return's span, while the timeline shows that of a missed event.
    std::optional<FrameSpan> m_savedSpan;
    /// Playing was broken off by scrubbing or hiding, and will go on after it.
    bool m_suspended = false;
    /// Shows that a file is being opened, if that takes long enough to notice.
    QTimer m_busyDelay;
};

} // namespace stakeout::widgets
