#pragma once

#include "workflows/cases.h"

#include <QObject>

namespace stakeout::ui {

class Session;

/// The archive's cases, the open one's items, and which of those is current. Each change is made off the UI thread, in
/// order, and shows only once it is durable.
class CaseBook : public QObject {
    Q_OBJECT

public:
    using ItemMaker = std::function<std::vector<CaseItem>(const archive::Archive&)>;
    using ItemEdit = std::function<void(const archive::Archive&, CaseItem&)>;

    explicit CaseBook(Session& session);

    /// By number.
    const std::vector<Case>& cases() const { return m_content.cases; }
    /// Null while the archive has none.
    const Case* open() const;
    const std::vector<workflows::CaseEntry>& entries() const { return m_content.entries; }
    /// The position among the entries, or -1 while there are none.
    int current() const { return m_current; }
    const workflows::CaseEntry* currentEntry() const { return m_current < 0 ? nullptr : &entries()[m_current]; }
    void setCurrent(int position);
    /// The first entry from the current one on, going round, whose redaction is still to be reviewed. -1 for none.
    int nextUnreviewed() const;

    void openCase(const QString& id);
    void makeCase(std::function<void()> then = {});
    void editCase(std::function<void(Case&)> edit);
    /// To the open case, which is made if there is none. The first that is new becomes current.
    void add(ItemMaker make);
    void editCurrent(ItemEdit edit, std::function<void()> then = {});
    void removeCurrent();
    bool canRestore() const { return !m_removed.empty(); }
    /// Brings back the item that was last removed from the open case.
    void restore();
    /// Calls `then` once all earlier changes are made and shown.
    void whenSettled(std::function<void()> then);

signals:
    void changed();
    /// Another item is current. It follows changed(), if both are due.
    void currentChanged();
    void remarked(const QString& sentence);

private:
    struct Content {
        std::vector<Case> cases;
        QString openId;
        std::vector<workflows::CaseEntry> entries;
    };
    struct WorkerState;
    using Step = std::function<void(archive::Archive&, WorkerState&)>;

    void perform(Step step, std::function<void()> then = {});
    void adopt(Content content, const QString& wantedItem);

    Session& m_session;
    Content m_content;
    int m_current = -1;
    std::vector<CaseItem> m_removed;
    std::shared_ptr<WorkerState> m_state;
};

} // namespace stakeout::ui
