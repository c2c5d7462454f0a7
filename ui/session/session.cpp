#include "ui/session/session.h"

#include "archive/archive.h"
#include "index/index.h"

#include <QFileInfo>

namespace stakeout::ui {

Session::Session(QObject* parent) : QObject(parent) {
    connect(&m_opening, &Job::failed, this, &Session::failed);
    for (const ArchiveWorker* worker : {&m_reader, &m_writer}) {
        connect(worker, &ArchiveWorker::failed, this, &Session::failed);
    }
    for (const TaskQueue* queue : {&m_tasks, &m_indexing}) {
        connect(queue, &TaskQueue::failed, this, &Session::failed);
        connect(queue, &TaskQueue::noticed, this, &Session::noticed);
    }
    connect(&m_tasks, &TaskQueue::cancelled, this,
            [this] { emit noticed(tr("Cancelled. What was finished is kept.")); });
    connect(&m_tasks, &TaskQueue::busyChanged, this, [this](bool busy) {
        if (!busy) {
            m_watch.start();
            refresh();
        }
    });
    connect(&m_indexing, &TaskQueue::busyChanged, this, [this](bool busy) {
        if (!busy && m_indexIsDue) {
            updateIndex();
        }
    });
    connect(&m_watch, &QTimer::timeout, this, &Session::lookForOutsideChanges);
    m_watch.start(std::chrono::seconds(1));
    connect(&m_catchUpClock, &QTimer::timeout, this, &Session::catchUpIndex);
    m_catchUpClock.start(std::chrono::seconds(1));
}

void Session::open(const QString& path, std::function<void()> then) {
    load(path, false, std::move(then));
}

void Session::create(const QString& path, std::function<void()> then) {
    load(path, true, std::move(then));
}

void Session::close() {
    m_opening.abandon();
    switchTo({});
}

void Session::refresh() {
    if (isOpen()) {
        m_reader.run([](archive::Archive& archive) { return Inventory(archive); },
                     [this](Inventory inventory) { adopt(std::move(inventory)); });
    }
}

void Session::change(std::function<void(archive::Archive&)> work) {
    m_writer.run(std::move(work), [this] { refresh(); });
}

void Session::load(const QString& path, bool mayCreate, std::function<void()> then) {
    const auto mode = mayCreate ? archive::Archive::Mode::CreateIfAbsent : archive::Archive::Mode::MustExist;
    m_opening.start([mode, path = QFileInfo(path).absoluteFilePath()](
                        const Progress&) { return Inventory(archive::Archive(path, mode)); },
                    [this, then = std::move(then)](Inventory inventory) {
                        switchTo(std::move(inventory));
                        if (then) {
                            then();
                        }
                    });
}

void Session::switchTo(Inventory inventory) {
    m_inventory = std::move(inventory);
    setIndex(nullptr);
    m_outsideChanges.reset();
    m_reader.setArchive(m_inventory.path);
    m_writer.setArchive(m_inventory.path);
    m_indexing.cancel();
    updateIndex();
    emit archiveChanged();
    emit indexChanged();
    emit inventoryChanged();
    emit footageChanged();
    for (const QString& problem : m_inventory.problems) {
        emit failed(problem);
    }
}

void Session::adopt(Inventory inventory) {
    const bool hasSameFootage = m_inventory.hasSameFootage(inventory);
    m_inventory = std::move(inventory);
    if (!hasSameFootage || m_indexIsBehind) {
        updateIndex();
    }
    emit inventoryChanged();
    if (!hasSameFootage) {
        emit footageChanged();
    }
    emit refreshed();
}

void Session::updateIndex() {
    m_indexIsBehind = false;
    m_indexIsDue = m_indexing.isBusy();
    if (m_indexIsDue || !isOpen()) {
        return;
    }
    const QString path = m_inventory.path;
    m_indexing.add(
        tr("Preparing the archive for search"),
        [path](const Progress& progress) { return std::make_shared<const index::Index>(path, progress); },
        [this, path](std::shared_ptr<const index::Index> index) {
            if (path == m_inventory.path) {
                setIndex(std::move(index));
                emit indexChanged();
            }
        });
}

void Session::setIndex(std::shared_ptr<const index::Index> index) {
    m_catchingUp.abandon();
    m_index = std::move(index);
    m_searchedVideos.clear();
    for (const Video& video : m_index ? std::span(m_index->videos()) : std::span<const Video>()) {
        m_searchedVideos.insert(video.name, video.id);
    }
}

// This also finds what the inventory does not show, such as retrained concepts.
void Session::catchUpIndex() {
    if (!m_index || m_catchingUp.isRunning() || m_indexing.isBusy()) {
        return;
    }
    m_catchingUp.start([index = m_index](const Progress&) { return index->catchUp(); },
                       [this](bool isCurrent) {
                           m_indexIsBehind = m_indexIsBehind || (!isCurrent && !m_indexing.isBusy());
                           if (m_indexIsBehind && m_watch.isActive()) {
                               refresh();
                           }
                       });
}

void Session::lookForOutsideChanges() {
    if (!isOpen() || !m_writer.isIdle() || !m_reader.isIdle()) {
        return;
    }
    // Asking the writer's connection leaves out this window's own marks.
    m_writer.run([](archive::Archive& archive) { return archive.outsideChanges(); },
                 [this](std::int64_t changes) {
                     if (std::exchange(m_outsideChanges, changes) != changes) {
                         refresh();
                     }
                 });
}

} // namespace stakeout::ui
