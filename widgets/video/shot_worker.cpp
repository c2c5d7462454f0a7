#include "widgets/video/shot_worker.h"

namespace stakeout {

ShotWorker::ShotWorker() {
    m_thread.setMaxThreadCount(1);
}

ShotWorker::~ShotWorker() {
    m_stop.request_stop();
}

void ShotWorker::setReel(const std::shared_ptr<const Reel>& reel, const TrackLoader& loadTracks) {
    // Two seconds of 1080p, so that stepping back decodes each group of pictures once.
    constexpr qsizetype cacheBytes = 256 << 20;
    abandon();
    if (m_projector && &m_projector->reel() == reel.get()) {
        return;
    }
    // Closing a decoder waits for its threads, so the last one is let go on the worker.
    m_thread.start([last = std::move(m_projector)]() mutable { last.reset(); });
    m_projector =
        reel ? std::make_shared<Projector>(reel, loadTracks, ProjectorOptions{.cacheBytes = cacheBytes}) : nullptr;
}

void ShotWorker::request(const ShotRequest& request) {
    if (m_busy) {
        m_waiting = request;
    } else if (m_projector) {
        start(request);
    }
}

void ShotWorker::abandon() {
    std::exchange(m_stop, {}).request_stop();
    m_waiting.reset();
    m_busy = false;
}

void ShotWorker::start(const ShotRequest& request) {
    m_busy = true;
    m_thread.start([this, request, projector = m_projector, stop = m_stop.get_token()] {
        bool answered = false;
        const auto answer = [&](const Shot& shot) {
            if (!std::exchange(answered, true)) {
                QMetaObject::invokeMethod(this, [this, shot, stop] { stop.stop_requested() ? void() : deliver(shot); });
            }
        };
        try {
            Progress{stop}.throwIfCancelled();
            const Frame frame = projector->quickest(request.frame, request.acceptable, stop);
            projector->prepare(frame, request.backwards && frame == request.frame, stop);
            answer(projector->shot(frame, *request.cast, request.view, request.scale, stop));
            if (request.following && frame == request.frame) {
                projector->prepare(*request.following, request.backwards, stop);
            }
        } catch (const std::exception& error) {
            answer({.frame = request.frame, .problem = QString::fromUtf8(error.what())});
        }
    });
}

void ShotWorker::deliver(const Shot& shot) {
    m_busy = false;
    if (const std::optional<ShotRequest> next = std::exchange(m_waiting, std::nullopt)) {
        start(*next);
    }
    emit ready(shot);
}

} // namespace stakeout
