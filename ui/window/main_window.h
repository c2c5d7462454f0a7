#pragma once

#include <QMainWindow>

#include <memory>

namespace stakeout::ui {

class Workspace;
struct Services;

/// The workstation. It owns the parts and joins them; the work is theirs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// `query` is a template, saved query or query file to start with. Either may be empty.
    void open(const QString& archivePath, const QString& query = {});

    Services& services() const;
    Workspace& workspace() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;

    void connectQuery();
    void connectMessages();
    void addStatusBar();
    void followArchive();
    void followFootage();
    void openQuery(const QString& query);
    void showFactorsOnGraph();

    std::unique_ptr<Parts> m_parts;
};

} // namespace stakeout::ui
