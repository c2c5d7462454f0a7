#pragma once

#include "ui/jobs/archive_worker.h"
#include "ui/jobs/task_queue.h"
#include "ui/session/inventory.h"
#include "workflows/mark_edits.h"

#include <QTimer>

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::ui {

/// The open archive: its inventory and index, kept up with what this and other processes change.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    /// If it fails, the archive that was open stays so. `then` is called once it is open.
    void open(const QString& path, std::function<void()> then = {});
    void create(const QString& path, std::function<void()> then = {});
    void close();

    bool isOpen() const { return !m_inventory.path.isEmpty(); }
    bool isWritable() const { return isOpen() && !m_inventory.isReadOnly; }
    const Inventory& inventory() const { return m_inventory; }
    /// Null until it is ready.
    const std::shared_ptr<const index::Index>& index() const { return m_index; }
    /// Those of the index.
    const workflows::VideoIds& searchedVideos() const { return m_searchedVideos; }

    /// Reads the inventory again, and the index too if the footage has changed.
    void refresh();
    /// Brings the index up to date, as after that was cancelled.
    void updateIndex();
    /// Leaves the archive alone until the tasks are done. For tasks that add many videos quickly.
    void stopWatchingDuringTasks() { m_watch.stop(); }

    /// Makes a change off the UI thread, after all earlier ones, and then refreshes.
    void change(std::function<void(archive::Archive&)> work);
    ArchiveWorker& reader() { return m_reader; }
    ArchiveWorker& writer() { return m_writer; }
    /// Imports, exports and the like. The session refreshes after each.
    TaskQueue& tasks() { return m_tasks; }
    TaskQueue& indexing() { return m_indexing; }

signals:
    /// Another archive is open, or none. inventoryChanged() and footageChanged() follow.
    void archiveChanged();
    void inventoryChanged();
    /// Videos, cameras or zones have changed.
    void footageChanged();
    void indexChanged();
    /// Marks, events or evaluations may have been changed by other means than the writer.
    void refreshed();
    /// For each saved query, in the footage that the watch has added since it began. Empty while there is no watch.
    void newReturnsCounted(const std::map<QString, int>& counts);
    void noticed(const QString& sentence);
    void failed(const QString& message);

private:
    void load(const QString& path, bool mayCreate, std::function<void()> then);
    void switchTo(Inventory inventory);
    void adopt(Inventory inventory);
    void setIndex(std::shared_ptr<const index::Index> index);
    void lookForOutsideChanges();
    void catchUpIndex();

    Inventory m_inventory;
    std::shared_ptr<const index::Index> m_index;
    workflows::VideoIds m_searchedVideos;
    bool m_indexIsDue = false;
    bool m_indexIsBehind = false;
    std::optional<std::int64_t> m_outsideChanges;
    QTimer m_watch;
    QTimer m_catchUpClock;
    Job m_catchingUp;
    Job m_opening;
    ArchiveWorker m_reader;
    ArchiveWorker m_writer;
    TaskQueue m_tasks;
    TaskQueue m_indexing;
};

} // namespace stakeout::ui
