#pragma once

#include "ui/marking/mark_edits.h"

#include <QObject>

#include <functional>
#include <memory>

namespace stakeout {

class Session;

/// The marks of one query, with undo. It shows a change only once the archive holds it.
class MarkBook : public QObject {
    Q_OBJECT

public:
    /// Works out an edit from the query's marks as the archive has them. It is called off the UI thread.
    using Plan = std::function<MarkEdit(const std::vector<Mark>& marks)>;

    explicit MarkBook(Session& session, QObject* parent = nullptr);

    const QString& query() const { return m_query; }
    void setQuery(const QString& name);
    const std::vector<Mark>& marks() const { return m_marks; }
    /// A mark by this user under the query, with no volume yet.
    Mark blank(MarkPurpose purpose) const;

    void edit(Plan plan);
    void undo();
    void redo();
    /// Calls `then` once every edit so far is in marks().
    void whenSettled(std::function<void()> then);

signals:
    void changed();
    /// Undo or redo changed a mark on this volume.
    void revisited(const stakeout::Volume& volume);

private:
    struct History;
    using Step = std::function<std::optional<Volume>(Archive&, History&)>;

    void restart();
    void perform(Step step, std::function<void()> then = {});

    Session& m_session;
    QString m_query;
    std::vector<Mark> m_marks;
    /// Used only by the writer's thread, so that undo follows the edits still on their way.
    std::shared_ptr<History> m_history;
};

} // namespace stakeout
