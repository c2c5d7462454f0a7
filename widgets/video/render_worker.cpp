#include "widgets/video/render_worker.h"

namespace stakeout::widgets {

RenderWorker::RenderWorker() {
    m_thread.setMaxThreadCount(1);
}

RenderWorker::~RenderWorker() {
    m_stop.request_stop();
}

void RenderWorker::setRecording(const std::shared_ptr<const media::RecordingTimeline>& recording,
                                const media::TrackLoader& loadTracks) {
    // Two seconds of 1080p, so that stepping back decodes each group of pictures once.
    constexpr qsizetype cacheBytes = 256 << 20;
    abandon();
    if (m_renderer && &m_renderer->recording() == recording.get()) {
        return;
    }
    // Closing a decoder waits for its threads, so the last one is let go on the worker.
    m_thread.start([last = std::move(m_renderer)]() mutable { last.reset(); });
    m_renderer = recording ? std::make_shared<media::FrameRenderer>(recording, loadTracks,
                                                                    media::RendererOptions{.cacheBytes = cacheBytes})
                           : nullptr;
}

void RenderWorker::request(const RenderRequest& request) {
    if (m_busy) {
        m_waiting = request;
    } else if (m_renderer) {
        start(request);
    }
}

void RenderWorker::abandon() {
    std::exchange(m_stop, {}).request_stop();
    m_waiting.reset();
    m_busy = false;
}

void RenderWorker::start(const RenderRequest& request) {
    m_busy = true;
    m_thread.start([this, request, renderer = m_renderer, stop = m_stop.get_token()] {
        bool answered = false;
        const auto answer = [&](const media::AnnotatedFrame& annotated) {
            if (!std::exchange(answered, true)) {
                QMetaObject::invokeMethod(
                    this, [this, annotated, stop] { stop.stop_requested() ? void() : deliver(annotated); });
            }
        };
        try {
            Progress{stop}.throwIfCancelled();
            const Frame frame = renderer->quickestFrame(request.frame, request.acceptable, stop);
            renderer->prepare(frame, request.backwards && frame == request.frame, stop);
            answer(renderer->render(frame, *request.highlight, request.view, request.scale, stop));
            if (request.following && frame == request.frame) {
                renderer->prepare(*request.following, request.backwards, stop);
            }
        } catch (const std::exception& error) {
            answer({.frame = request.frame, .problem = QString::fromUtf8(error.what())});
        }
    });
}

void RenderWorker::deliver(const media::AnnotatedFrame& annotated) {
    m_busy = false;
    if (const std::optional<RenderRequest> next = std::exchange(m_waiting, std::nullopt)) {
        start(*next);
    }
    emit ready(annotated);
}

} // namespace stakeout::widgets
