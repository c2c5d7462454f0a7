#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::ui {

/// A connection to an archive with a thread of its own. Work is done in order and none is dropped, even when the
/// archive is changed or the worker destroyed, so it suits changes that must not be lost.
class ArchiveWorker : public QObject {
    Q_OBJECT

public:
    explicit ArchiveWorker(QObject* parent = nullptr);
    ~ArchiveWorker() override;

    /// What earlier work returns is no longer delivered.
    void setArchive(const QString& path);

    /// Calls `work(archive)` on the worker, then `done(result)` on this object's thread.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](archive::Archive& archive) -> Delivery {
            if constexpr (std::is_void_v<decltype(work(archive))>) {
                work(archive);
                return done;
            } else {
                return [done, result = work(archive)]() mutable { done(std::move(result)); };
            }
        });
    }

    bool isIdle() const { return m_pending == 0; }

signals:
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    struct Connection;

    void enqueue(std::function<Delivery(archive::Archive&)> task);

    std::shared_ptr<Connection> m_connection;
    int m_pending = 0;
    QThreadPool m_thread;
};

} // namespace stakeout::ui
