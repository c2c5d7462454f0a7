#include "ui/review/clip_maker.h"

#include "workflows/timeline_cache.h"

#include <sys/resource.h>
#include <unistd.h>

namespace stakeout::ui {

ClipMaker::ClipMaker() {
    m_thread.setMaxThreadCount(1);
}

ClipMaker::~ClipMaker() {
    m_stop.request_stop();
}

void ClipMaker::setArchive(const QString& path) {
    abandon();
    m_timelines = path.isEmpty() ? nullptr : std::make_shared<workflows::TimelineCache>(path);
}

void ClipMaker::abandon() {
    std::exchange(m_stop, {}).request_stop();
    m_busy = false;
}

void ClipMaker::make(const ClipOrder& order) {
    m_busy = true;
    m_thread.start([this, order, timelines = m_timelines, stop = m_stop.get_token()] {
        // Qt's thread priorities do nothing under Linux's ordinary scheduler.
        setpriority(PRIO_PROCESS, id_t(gettid()), 4);
        widgets::Clip clip;
        try {
            media::FrameRenderer renderer(timelines->timelineOf(order.highlight.found.volume.video),
                                          timelines->trackLoader(), {.reading = {.threads = 1, .approximate = true}});
            clip = order.recipe(renderer, order.highlight, order.size, stop);
        } catch (const std::exception&) {
            // The player says what is wrong, when this return is chosen.
            clip = {};
        }
        QMetaObject::invokeMethod(this, [this, done = order.done, clip = std::move(clip), stop] {
            if (!stop.stop_requested()) {
                m_busy = false;
                done(clip);
            }
        });
    });
}

} // namespace stakeout::ui
