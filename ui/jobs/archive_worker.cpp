#include "ui/jobs/archive_worker.h"

#include "archive/archive.h"

namespace stakeout::ui {

struct ArchiveWorker::Connection {
    QString path;
    /// Used only by the worker's thread.
    std::optional<archive::Archive> archive;

    archive::Archive& opened() { return archive && !archive->isOutdated() ? *archive : archive.emplace(path); }
};

ArchiveWorker::ArchiveWorker(QObject* parent) : QObject(parent), m_connection(std::make_shared<Connection>()) {
    m_thread.setMaxThreadCount(1);
}

ArchiveWorker::~ArchiveWorker() {
    m_thread.waitForDone();
}

void ArchiveWorker::setArchive(const QString& path) {
    m_thread.start([former = m_connection] { former->archive.reset(); });
    m_connection = std::make_shared<Connection>();
    m_connection->path = path;
}

void ArchiveWorker::enqueue(std::function<Delivery(archive::Archive&)> task) {
    ++m_pending;
    m_thread.start([this, connection = m_connection, task = std::move(task)] {
        Delivery delivery;
        QString failure;
        try {
            delivery = task(connection->opened());
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        const auto deliver = [this, connection, failure, delivery = std::move(delivery)] {
            --m_pending;
            if (!delivery) {
                emit failed(failure);
            } else if (connection == m_connection) {
                delivery();
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace stakeout::ui
