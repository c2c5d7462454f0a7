#pragma once

#include "workflows/marking.h"

#include <QObject>

#include <functional>
#include <memory>

namespace stakeout::ui {

class Session;

/// The marks of one query, with undo. It shows a change only once the archive holds it.
class MarkBook : public QObject {
    Q_OBJECT

public:
    explicit MarkBook(Session& session, QObject* parent = nullptr);

    /// The name that the marks are kept under. Until the archive has been asked, it is the query's own.
    const QString& query() const { return m_keptAs; }
    /// Whether the archive has the query under that name.
    bool isKept() const { return m_isKept; }
    /// `isAnother` unless it is an edit of the last one.
    void setQuery(const query::Query& query, bool isAnother);
    /// Makes the query count as the archive's of its name.
    void claimName();
    const std::vector<Mark>& marks() const { return m_marks; }
    /// A mark by this user, with no volume yet.
    static Mark blank(MarkPurpose purpose);

    /// The plan is called off the UI thread, and `then` once the archive holds the edit.
    void edit(workflows::MarkPlan plan, std::function<void()> then = {});
    /// Saves the query in the archive, under the name of its marks.
    void save(std::function<void()> then);
    /// The query has been written to this file.
    void rememberFile(const QString& path);
    void undo();
    void redo();
    /// Calls `then` once every edit so far is in marks().
    void whenSettled(std::function<void()> then);

signals:
    void changed();
    /// query() or isKept() has changed.
    void identified();
    /// Undo or redo changed a mark on this volume.
    void revisited(const stakeout::Volume& volume);

private:
    struct History;
    using Step = std::function<std::optional<Volume>(archive::Archive&, History&, const query::Query&)>;

    void changeArchive();
    void restart();
    void perform(Step step, std::function<void()> then = {});

    Session& m_session;
    query::Query m_query;
    QString m_keptAs;
    bool m_isKept = false;
    bool m_isSaved = false;
    QString m_archivePath;
    std::vector<Mark> m_marks;
    /// Used only by the writer's thread, so that undo follows the edits still on their way.
    std::shared_ptr<History> m_history;
};

} // namespace stakeout::ui
