#pragma once

#include "widgets/video/clip.h"

#include <QObject>
#include <QThreadPool>

namespace stakeout::workflows {
class TimelineCache;
} // namespace stakeout::workflows

namespace stakeout::ui {

struct ClipOrder {
    media::Highlight highlight;
    /// In the screen's pixels.
    QSize size;
    widgets::ClipRecipe recipe = widgets::makeClip;
    std::function<void(const widgets::Clip&)> done;
};

/// Decodes small clips of an archive's returns, one at a time, on a thread that yields to the player.
class ClipMaker : public QObject {
    Q_OBJECT

public:
    ClipMaker();
    ~ClipMaker() override;

    /// Drops the order under way.
    void setArchive(const QString& path);
    void abandon();
    bool isIdle() const { return m_timelines && !m_busy; }
    /// Only when idle. A return that cannot be shown gives an empty clip.
    void make(const ClipOrder& order);

private:
    std::shared_ptr<workflows::TimelineCache> m_timelines;
    bool m_busy = false;
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace stakeout::ui
