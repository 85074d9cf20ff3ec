<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FieldMenus</name>
    <message>
        <source>The whole object</source>
        <translation>整个对象</translation>
    </message>
    <message>
        <source>A field of the line</source>
        <translation>明细行字段</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>整条明细行</translation>
    </message>
    <message>
        <source>Its place, from 1</source>
        <translation>序号（从 1 开始）</translation>
    </message>
    <message>
        <source>A field of the source</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>There is no record to pick from</source>
        <translation>没有可供选取字段的记录</translation>
    </message>
    <message>
        <source>What the hub knows</source>
        <translation>数据中心信息</translation>
    </message>
    <message>
        <source>The record&apos;s code</source>
        <translation>记录的编码</translation>
    </message>
    <message>
        <source>Its id at the source</source>
        <translation>在源系统中的 ID</translation>
    </message>
    <message>
        <source>Its permanent id in the hub</source>
        <translation>在数据中心的永久 ID</translation>
    </message>
    <message>
        <source>Whether it is enabled</source>
        <translation>是否启用</translation>
    </message>
    <message>
        <source>Every field of the line</source>
        <translation>明细行的全部字段</translation>
    </message>
    <message>
        <source>Every field of the source</source>
        <translation>全部源字段</translation>
    </message>
    <message>
        <source>A constant or a template</source>
        <translation>常量或模板</translation>
    </message>
    <message>
        <source>An object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>A list of lines</source>
        <translation>明细行列表</translation>
    </message>
    <message>
        <source>Trim spaces</source>
        <translation>去除首尾空格</translation>
    </message>
    <message>
        <source>Upper case</source>
        <translation>转大写</translation>
    </message>
    <message>
        <source>Lower case</source>
        <translation>转小写</translation>
    </message>
    <message>
        <source>Default where empty…</source>
        <translation>为空时取默认值…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Epoch milliseconds</source>
        <translation>毫秒时间戳</translation>
    </message>
    <message>
        <source>A pattern…</source>
        <translation>自定义格式…</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Round to %1</source>
        <translation>舍入为 %1</translation>
    </message>
    <message>
        <source>Through a dictionary</source>
        <translation>字典映射</translation>
    </message>
    <message>
        <source>There is none yet; add one on Dictionaries</source>
        <translation>暂无字典，请到“映射字典”页添加</translation>
    </message>
    <message>
        <source>Look up in a strategy…</source>
        <translation>在方案中关联查找…</translation>
    </message>
</context>
<context>
    <name>QWidget</name>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>tidemark::Message</name>
    <message>
        <source>Its number</source>
        <translation>告警编号</translation>
    </message>
    <message>
        <source>For how long (default: 60)</source>
        <translation>暂缓时长（默认：60）</translation>
    </message>
    <message>
        <source>The channel</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>What it is (default: webhook)</source>
        <translation>渠道类型（默认：webhook）</translation>
    </message>
    <message>
        <source>The robot checks a signature</source>
        <translation>机器人需校验签名</translation>
    </message>
    <message>
        <source>Let its URL be plain http://</source>
        <translation>允许 URL 使用明文 http://</translation>
    </message>
    <message>
        <source>The environment variable that holds its URL</source>
        <translation>存放 URL 的环境变量</translation>
    </message>
    <message>
        <source>Give --type once.</source>
        <translation>--type 只能指定一次。</translation>
    </message>
    <message>
        <source>Give its URL to &quot;tidemark channel secret&quot;, or put it in %1.</source>
        <translation>请用“tidemark channel secret”设置其 URL，或将 URL 写入 %1。</translation>
    </message>
    <message>
        <source>Added the channel &quot;%1&quot;.</source>
        <translation>已添加通知渠道“%1”。</translation>
    </message>
    <message>
        <source>Paste the URL and press Enter; it is not shown.</source>
        <translation>粘贴 URL 后按 Enter，输入内容不会显示。</translation>
    </message>
    <message>
        <source>Now the signing key.</source>
        <translation>请再输入签名密钥。</translation>
    </message>
    <message>
        <source>Give the URL on one line and, for a signed robot, the key on the next.</source>
        <translation>请在第一行输入 URL；加签的机器人还需在下一行输入密钥。</translation>
    </message>
    <message>
        <source>The secret of &quot;%1&quot; is in the keychain.</source>
        <translation>“%1”的密钥已存入密钥环。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; took the test.</source>
        <translation>“%1”已接收测试消息。</translation>
    </message>
    <message>
        <source>Removed the channel &quot;%1&quot;.</source>
        <translation>已删除通知渠道“%1”。</translation>
    </message>
    <message>
        <source>List, acknowledge or snooze alerts</source>
        <translation>列出、确认或暂缓告警</translation>
    </message>
    <message>
        <source>List the open alerts, and the last resolved ones</source>
        <translation>列出未恢复及最近已恢复的告警</translation>
    </message>
    <message>
        <source>Stop an alert&apos;s reminders</source>
        <translation>停止告警的重复提醒</translation>
    </message>
    <message>
        <source>Keep an alert quiet for a while</source>
        <translation>让告警静默一段时间</translation>
    </message>
    <message>
        <source>List what was sent through the channels, or failed to be</source>
        <translation>列出各通知渠道发送成功或失败的消息</translation>
    </message>
    <message>
        <source>Manage where alerts are sent</source>
        <translation>管理告警的通知渠道</translation>
    </message>
    <message>
        <source>List the channels, and how their last calls went</source>
        <translation>列出通知渠道及其最近一次调用结果</translation>
    </message>
    <message>
        <source>Add a webhook, a group robot or a heartbeat</source>
        <translation>添加 Webhook、群机器人或心跳</translation>
    </message>
    <message>
        <source>Read its URL, and then any signing key, from standard input into the keychain</source>
        <translation>从标准输入依次读取 URL 和签名密钥（如有），存入密钥环</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>发送测试消息</translation>
    </message>
    <message>
        <source>Remove it, with its secrets</source>
        <translation>删除通知渠道及其密钥</translation>
    </message>
    <message>
        <source>Also write a support bundle to this file; it holds no secret and no record</source>
        <translation>同时把支持包写入此文件；其中不含任何密钥和记录</translation>
    </message>
    <message>
        <source>The backup to write</source>
        <translation>要写入的备份文件</translation>
    </message>
    <message>
        <source>Backed up to %1, %2.</source>
        <translation>已备份到 %1，共 %2。</translation>
    </message>
    <message>
        <source>The backup to read</source>
        <translation>要读取的备份文件</translation>
    </message>
    <message>
        <source>Check the keychain, drivers, TLS, clock, disk and hub</source>
        <translation>检查密钥环、驱动、TLS、时钟、磁盘和数据中心</translation>
    </message>
    <message>
        <source>Copy the hub to a file, even while it is in use</source>
        <translation>把数据中心备份为一个文件，运行期间也可进行</translation>
    </message>
    <message>
        <source>Replace the hub with a backup, and keep the one that it replaces</source>
        <translation>用备份替换数据中心，原数据中心另行保留</translation>
    </message>
    <message>
        <source>%1: %2: fixed: %3</source>
        <translation>%1：%2：已修复：%3</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1：%2：%3</translation>
    </message>
    <message>
        <source>  With --fix: %1</source>
        <translation>  加 --fix 后：%1</translation>
    </message>
    <message>
        <source>No known mistakes.</source>
        <translation>未发现已知错误。</translation>
    </message>
    <message>
        <source>The strategy (default: all)</source>
        <translation>方案（默认：全部）</translation>
    </message>
    <message>
        <source>Apply and save each fix that needs no person</source>
        <translation>应用并保存所有无需人工介入的修复</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Look for known mistakes in strategies, and fix them</source>
        <translation>检查并修复方案中的已知错误</translation>
    </message>
    <message>
        <source>The connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Type the secret and press Enter; it is not shown.</source>
        <translation>输入密钥后按 Enter，输入内容不会显示。</translation>
    </message>
    <message>
        <source>%1 is set, and is used in place of the keychain.</source>
        <translation>已设置 %1，将优先于密钥环使用。</translation>
    </message>
    <message>
        <source>The name that the variable gives under &quot;secret&quot;</source>
        <translation>变量在“secret”中指定的名称</translation>
    </message>
    <message>
        <source>%1 is in the keychain.</source>
        <translation>%1 已存入密钥环。</translation>
    </message>
    <message>
        <source>ok      %1</source>
        <translation>正常    %1</translation>
    </message>
    <message>
        <source>FAILED  %1</source>
        <translation>失败    %1</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Keep secrets in the system keychain</source>
        <translation>将密钥保存到系统密钥环</translation>
    </message>
    <message>
        <source>Read a connection&apos;s secret from standard input</source>
        <translation>从标准输入读取连接的密钥</translation>
    </message>
    <message>
        <source>Read a secret variable&apos;s value from standard input</source>
        <translation>从标准输入读取密钥变量的值</translation>
    </message>
    <message>
        <source>Sign in and read one row, naming the ledger or the step that failed</source>
        <translation>登录并读取一行，显示账套名称或失败的步骤</translation>
    </message>
    <message>
        <source>Remove a connection that no strategy uses, with its secret</source>
        <translation>删除未被任何方案使用的连接及其密钥</translation>
    </message>
    <message>
        <source>Five fields in quotes, such as &quot;*/15 8-22 * * *&quot;</source>
        <translation>用引号括起的五个字段，如 &quot;*/15 8-22 * * *&quot;</translation>
    </message>
    <message>
        <source>The time zone (default: %1)</source>
        <translation>时区（默认：%1）</translation>
    </message>
    <message>
        <source>An ISO 8601 instant, or a time in that zone (default: now)</source>
        <translation>ISO 8601 时间点，或该时区的时间（默认：当前时间）</translation>
    </message>
    <message>
        <source>How many times (default: 5)</source>
        <translation>列出的次数（默认：5）</translation>
    </message>
    <message>
        <source>--after: &quot;%1&quot; is not a time such as 2027-01-05T08:00:00+08:00</source>
        <translation>--after：“%1”不是有效时间，格式应如 2027-01-05T08:00:00+08:00</translation>
    </message>
    <message>
        <source>The times reach the year 9999; ask for earlier or fewer.</source>
        <translation>时间已排到 9999 年，请提前起始时间或减少次数。</translation>
    </message>
    <message>
        <source>Next, in %1:</source>
        <translation>后续运行时间（%1）：</translation>
    </message>
    <message>
        <source>Explain a crontab line, and list its next times</source>
        <translation>解释一行 crontab，并列出后续运行时间</translation>
    </message>
    <message>
        <source>Serve Prometheus metrics at this PORT of loopback, or at HOST:PORT</source>
        <translation>在回环地址的 PORT 端口或 HOST:PORT 上提供 Prometheus 指标</translation>
    </message>
    <message>
        <source>Do what is due in one workspace, and exit</source>
        <translation>执行一个工作区中已到期的任务后退出</translation>
    </message>
    <message>
        <source>Metrics are at %1</source>
        <translation>指标地址：%1</translation>
    </message>
    <message>
        <source>There is no workspace to schedule yet. &quot;tidemark workspace add&quot; registers one.</source>
        <translation>尚无可调度的工作区，可用“tidemark workspace add”注册。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>A name, or a folder with a / in it</source>
        <translation>名称，或含 / 的文件夹路径</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>已注册 %1。</translation>
    </message>
    <message>
        <source>%1 is no longer registered. Its files are kept.</source>
        <translation>已取消注册 %1，其文件仍保留。</translation>
    </message>
    <message>
        <source>Run the schedules of every registered workspace, or of --workspace</source>
        <translation>运行所有已注册工作区（或 --workspace 指定的工作区）的调度</translation>
    </message>
    <message>
        <source>List, add or remove the workspaces that are scheduled together</source>
        <translation>列出、添加或移除统一调度的工作区</translation>
    </message>
    <message>
        <source>List the registered workspaces</source>
        <translation>列出已注册的工作区</translation>
    </message>
    <message>
        <source>Register a workspace, and make it if need be</source>
        <translation>注册工作区，不存在则创建</translation>
    </message>
    <message>
        <source>Take a workspace off the list, and keep its files</source>
        <translation>从列表中移除工作区，保留其文件</translation>
    </message>
    <message>
        <source>Do not try the rows again that the target has refused</source>
        <translation>不重试已被目标拒绝的行</translation>
    </message>
    <message>
        <source>Show what would be sent, and send nothing</source>
        <translation>只显示将推送的内容，不实际推送</translation>
    </message>
    <message>
        <source>How many calls of each kind a dry run shows (default: 5)</source>
        <translation>预演时每类调用显示的个数（默认：5）</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The row with exactly this code or id</source>
        <translation>编码或 ID 与此完全一致的行</translation>
    </message>
    <message>
        <source>The rows of this cause, as &quot;outbox status&quot; numbers it</source>
        <translation>属于该原因的行，原因编号见“outbox status”</translation>
    </message>
    <message>
        <source>The rows that this run stored or sent</source>
        <translation>该次运行写入或推送的行</translation>
    </message>
    <message>
        <source>Every row that it applies to</source>
        <translation>所有适用的行</translation>
    </message>
    <message>
        <source>The id that the target gave the row</source>
        <translation>目标为该行分配的 ID</translation>
    </message>
    <message>
        <source>Choose rows with --row, --cause or --batch, or else give --all.</source>
        <translation>请用 --row、--cause 或 --batch 选择行，或指定 --all。</translation>
    </message>
    <message>
        <source>same: it has the rows already. new: it needs them all</source>
        <translation>same：目标已有这些行；new：需全部重新推送</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>“%1”不在可选值中：%2</translation>
    </message>
    <message>
        <source>Send what the target has not yet accepted</source>
        <translation>推送目标尚未接受的行</translation>
    </message>
    <message>
        <source>See what a target is owed, and decide about rows</source>
        <translation>查看待推送给目标的行，并决定如何处理</translation>
    </message>
    <message>
        <source>Count the rows by state, and those that are held or failed by cause</source>
        <translation>按状态统计行数，并按原因统计挂起或失败的行</translation>
    </message>
    <message>
        <source>Let refused or skipped rows go again, and those in doubt that did not arrive</source>
        <translation>重新推送被拒、已跳过以及存疑但实际未送达的行</translation>
    </message>
    <message>
        <source>Leave rows unsent until they change</source>
        <translation>跳过这些行，有变更后再推送</translation>
    </message>
    <message>
        <source>Send accepted rows again</source>
        <translation>重新推送已被接受的行</translation>
    </message>
    <message>
        <source>Say that the target has rows that are in doubt</source>
        <translation>确认存疑的行已送达目标</translation>
    </message>
    <message>
        <source>Say that the target no longer has rows, so that they are created anew</source>
        <translation>声明目标已没有这些行，以便重新创建</translation>
    </message>
    <message>
        <source>Say what the target is whose address has changed</source>
        <translation>目标地址变更后，指明是原目标还是新目标</translation>
    </message>
    <message>
        <source>Demo: a full init of a sandbox ledger, at Kingdee&apos;s 500 calls a minute. Nothing is kept.</source>
        <translation>演示：按金蝶每分钟 500 次调用的限额，对沙箱账套做全量初始化。不保留任何数据。</translation>
    </message>
    <message>
        <source>Demo: some rows are edited at the source, and then pulled.</source>
        <translation>演示：在源系统修改若干行，再增量拉取。</translation>
    </message>
    <message>
        <source>Init and pull a sandbox ledger in a throwaway workspace</source>
        <translation>在临时工作区中对沙箱账套做全量初始化和增量拉取</translation>
    </message>
    <message>
        <source>The dictionary</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Unmapped</source>
        <translation>待映射</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用方</translation>
    </message>
    <message>
        <source>A past version&apos;s number</source>
        <translation>历史版本号</translation>
    </message>
    <message>
        <source>Source value</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>Target value</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Ending in .csv, .tsv or .xlsx</source>
        <translation>扩展名为 .csv、.tsv 或 .xlsx</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln entry(ies) to %1.</source>
        <translation>
            <numerusform>已导出 %Ln 个条目到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A version&apos;s number</source>
        <translation>版本号</translation>
    </message>
    <message>
        <source>Another (default: the newest)</source>
        <translation>另一个版本号（默认：最新版本）</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Confirm that its entries and versions are erased</source>
        <translation>确认一并清除其条目和版本</translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation>如需继续，请加上 --yes。</translation>
    </message>
    <message>
        <source>The code that the held record has now</source>
        <translation>挂起记录当前的编码</translation>
    </message>
    <message>
        <source>The entry for &quot;%1&quot; now serves the record that has this code.</source>
        <translation>“%1”的条目现已归当前使用该编码的记录所有。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entry(ies).</source>
        <translation>
            <numerusform>已迁移 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Every value has an entry.</source>
        <translation>所有值都已有条目。</translation>
    </message>
    <message>
        <source>Only the %1 values with the most rows are listed.</source>
        <translation>仅列出涉及行数最多的 %1 个值。</translation>
    </message>
    <message>
        <source>List, edit, import and export dictionaries</source>
        <translation>列出、编辑、导入和导出映射字典</translation>
    </message>
    <message>
        <source>List them, with the fields that use them</source>
        <translation>列出字典及使用它们的字段</translation>
    </message>
    <message>
        <source>Print its entries</source>
        <translation>输出字典的条目</translation>
    </message>
    <message>
        <source>Write its entries as a sheet</source>
        <translation>将条目导出为表格</translation>
    </message>
    <message>
        <source>List its saved versions</source>
        <translation>列出已保存的版本</translation>
    </message>
    <message>
        <source>Compare two of its versions</source>
        <translation>比对两个版本</translation>
    </message>
    <message>
        <source>Move a record&apos;s entry to its new code</source>
        <translation>将记录的条目迁移到其新编码下</translation>
    </message>
    <message>
        <source>Keep a reused code&apos;s entry for the record that has the code now</source>
        <translation>编码被复用时，将条目留给当前使用该编码的记录</translation>
    </message>
    <message>
        <source>Rename it, in the strategies that use it too</source>
        <translation>重命名字典，并同步更新使用它的方案</translation>
    </message>
    <message>
        <source>Remove one that no strategy uses</source>
        <translation>删除未被任何方案使用的字典</translation>
    </message>
    <message>
        <source>List the values that dictionaries have no entry for</source>
        <translation>列出字典中尚无条目的值</translation>
    </message>
    <message>
        <source>Why, for the list of versions</source>
        <translation>修改原因，记入版本列表</translation>
    </message>
    <message>
        <source>Show the changes and their effect, and store nothing</source>
        <translation>只显示变更及其影响，不保存</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Saved as version %1 of &quot;%2&quot;.</source>
        <translation>已保存为“%2”的版本 %1。</translation>
    </message>
    <message>
        <source>Nothing is stored.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx: a header, then source and target value</source>
        <translation>CSV、TSV 或 xlsx：首行为表头，其后为源值和目标值</translation>
    </message>
    <message>
        <source>Of a text file, such as GB18030 (default: UTF-8)</source>
        <translation>文本文件的字符编码，如 GB18030（默认：UTF-8）</translation>
    </message>
    <message>
        <source>The worksheet of a workbook</source>
        <translation>工作簿中的工作表</translation>
    </message>
    <message>
        <source>Its heading or its letter</source>
        <translation>列标题或列字母</translation>
    </message>
    <message>
        <source>The first row is a header, even if it looks like an entry</source>
        <translation>首行作为表头，即使看起来像条目</translation>
    </message>
    <message>
        <source>The first row is an entry</source>
        <translation>首行作为条目</translation>
    </message>
    <message>
        <source>Take the spaces off both ends of each value</source>
        <translation>去除每个值首尾的空格</translation>
    </message>
    <message>
        <source>Take an empty cell as an empty value</source>
        <translation>将空单元格视为空值</translation>
    </message>
    <message>
        <source>Remove the entries that the sheet lacks</source>
        <translation>删除表格中没有的条目</translation>
    </message>
    <message>
        <source>Give --header or --no-header, not both.</source>
        <translation>--header 和 --no-header 不能同时指定。</translation>
    </message>
    <message>
        <source>%1
Nothing is stored. `dictionary import --help` lists the choices.</source>
        <translation>%1
未保存任何内容。可用选项见 `dictionary import --help`。</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>从 %1 导入</translation>
    </message>
    <message>
        <source>The source value</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>What it becomes</source>
        <translation>映射后的值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no entry for &quot;%2&quot;.</source>
        <translation>“%1”中没有“%2”的条目。</translation>
    </message>
    <message>
        <source>hold, pass or default</source>
        <translation>hold、pass 或 default</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Give hold, pass, or default and its value.</source>
        <translation>请指定 hold、pass，或 default 加默认值。</translation>
    </message>
    <message>
        <source>The version&apos;s number</source>
        <translation>版本号</translation>
    </message>
    <message>
        <source>Restored version %1</source>
        <translation>恢复自版本 %1</translation>
    </message>
    <message>
        <source>Add an empty one</source>
        <translation>新建空字典</translation>
    </message>
    <message>
        <source>Add and update entries from a sheet, all or nothing</source>
        <translation>从表格新增和更新条目，出错则全部不生效</translation>
    </message>
    <message>
        <source>Add or change one entry</source>
        <translation>新增或修改一个条目</translation>
    </message>
    <message>
        <source>Remove one entry</source>
        <translation>删除一个条目</translation>
    </message>
    <message>
        <source>Say what a value with no entry does</source>
        <translation>设置没有条目的值如何处理</translation>
    </message>
    <message>
        <source>Save an earlier version as the newest</source>
        <translation>将历史版本保存为最新版本</translation>
    </message>
    <message>
        <source>Save what is proposed to the strategy</source>
        <translation>将建议的设置保存到方案</translation>
    </message>
    <message>
        <source>Saved to &quot;%1&quot;:</source>
        <translation>已保存到“%1”：</translation>
    </message>
    <message>
        <source>Proposed; --apply saves these:</source>
        <translation>建议如下，加 --apply 即可保存：</translation>
    </message>
    <message>
        <source>Read a page or two, show them and propose settings; stores no rows</source>
        <translation>读取并显示一两页数据，给出设置建议；不保存任何行</translation>
    </message>
    <message>
        <source>Find out what a strategy&apos;s API really does, in a few read-only calls</source>
        <translation>通过少量只读调用，探测方案所用 API 的实际行为</translation>
    </message>
    <message>
        <source>Nothing needs a person.</source>
        <translation>没有需要人工处理的事项。</translation>
    </message>
    <message>
        <source>How far back (default: day)</source>
        <translation>回看的时间范围（默认：day）</translation>
    </message>
    <message numerus="yes">
        <source>The budget is %Ln call(s) a minute.</source>
        <translation>
            <numerusform>调用配额为每分钟 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show each strategy&apos;s health, and what needs a person (exit 3)</source>
        <translation>显示各方案的健康状况及需人工处理的事项（退出码 3）</translation>
    </message>
    <message>
        <source>Print the figures of the console&apos;s charts</source>
        <translation>输出控制台图表的数据</translation>
    </message>
    <message>
        <source>Rows pulled, written and failed</source>
        <translation>拉取、写入和失败的行数</translation>
    </message>
    <message>
        <source>A connection&apos;s calls, response times and HTTP 429s</source>
        <translation>连接的调用次数、响应时间和 HTTP 429 次数</translation>
    </message>
    <message>
        <source>When the records were last modified, and how many are undated</source>
        <translation>记录的最后修改时间分布，以及无时间戳的记录数</translation>
    </message>
    <message>
        <source>Only those with this in their code, name or id</source>
        <translation>仅限编码、名称或 ID 包含此内容的记录</translation>
    </message>
    <message>
        <source>How many records to map (default: 10)</source>
        <translation>要映射的记录数（默认：10）</translation>
    </message>
    <message>
        <source>The hub has no records to map yet; run an init of &quot;%1&quot;.</source>
        <translation>数据中心还没有可映射的记录，请先对“%1”做全量初始化。</translation>
    </message>
    <message>
        <source>Show what a strategy&apos;s mapping makes of a few of its records</source>
        <translation>用少量记录预览方案的映射结果</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1, or nothing to leave it for later:</source>
        <translation>%1（留空则稍后再填）：</translation>
    </message>
    <message>
        <source>A project file or Qeasy definitions; - reads standard input</source>
        <translation>项目文件或轻易云定义；- 表示从标准输入读取</translation>
    </message>
    <message>
        <source>The connection for a Qeasy definition, where several fit</source>
        <translation>有多个连接适用时，轻易云定义使用的连接</translation>
    </message>
    <message>
        <source>The REST connection that a Qeasy definition&apos;s target writes to</source>
        <translation>轻易云定义的目标写入时使用的 REST 连接</translation>
    </message>
    <message>
        <source>The name of the strategy that a Qeasy definition becomes</source>
        <translation>由轻易云定义生成的方案的名称</translation>
    </message>
    <message>
        <source>Check and report, and store nothing</source>
        <translation>只检查并报告，不保存</translation>
    </message>
    <message>
        <source>Then read each missing secret from standard input</source>
        <translation>随后从标准输入逐个读取缺少的密钥</translation>
    </message>
    <message>
        <source>One strategy, with what it needs (default: all)</source>
        <translation>单个方案及其依赖（默认：全部）</translation>
    </message>
    <message>
        <source>Add or update what a project file or a Qeasy definition defines, all or nothing</source>
        <translation>按项目文件或轻易云定义新增或更新配置，出错则全部不生效</translation>
    </message>
    <message>
        <source>Print the project file, which never holds a secret</source>
        <translation>输出项目文件（不含任何密钥）</translation>
    </message>
    <message>
        <source>Let exactly this many deletions past the brake</source>
        <translation>删除数恰好等于此值时，删除保护予以放行</translation>
    </message>
    <message>
        <source>%1 (see &quot;tidemark check&quot;)</source>
        <translation>%1（详见“tidemark check”）</translation>
    </message>
    <message>
        <source>%1 (see &quot;tidemark outbox status&quot;)</source>
        <translation>%1（详见“tidemark outbox status”）</translation>
    </message>
    <message>
        <source>How far back from now (default: 24)</source>
        <translation>从现在起回溯的时长（默认：24）</translation>
    </message>
    <message>
        <source>The start of a range, such as 2027-01-05 or &quot;3 days ago&quot;</source>
        <translation>范围起点，如 2027-01-05 或 &quot;3 days ago&quot;</translation>
    </message>
    <message>
        <source>The end of that range (default: now)</source>
        <translation>范围终点（默认：当前时间）</translation>
    </message>
    <message>
        <source>Read the newest gap in the strategy&apos;s coverage</source>
        <translation>读取方案覆盖范围中最近的缺口</translation>
    </message>
    <message>
        <source>Give one of --hours, --gap, or --from with an optional --to.</source>
        <translation>请在 --hours、--gap 和 --from（可搭配 --to）中选择一项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no gap.</source>
        <translation>“%1”没有缺口。</translation>
    </message>
    <message>
        <source>Asked &quot;%1&quot; to stop.</source>
        <translation>已请求停止“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not running.</source>
        <translation>“%1”未在运行。</translation>
    </message>
    <message>
        <source>Read every row and set the watermark, resuming an interrupted init</source>
        <translation>读取所有行并设置水位；中断的全量初始化将从断点继续</translation>
    </message>
    <message>
        <source>Read what changed since the watermark</source>
        <translation>读取水位之后的变更</translation>
    </message>
    <message>
        <source>Read a range again, leaving the watermark alone</source>
        <translation>重新读取一段时间范围，不改动水位</translation>
    </message>
    <message>
        <source>Read every row, report drift, and mark missing rows deleted</source>
        <translation>读取所有行，报告偏差，并将缺失的行标记为已删除</translation>
    </message>
    <message>
        <source>Stop a strategy&apos;s run, in whichever program it runs</source>
        <translation>停止方案的运行，无论它在哪个程序中运行</translation>
    </message>
    <message>
        <source>Only the rows with exactly this code</source>
        <translation>仅限编码与此完全一致的行</translation>
    </message>
    <message>
        <source>Only the differences of this cause</source>
        <translation>仅限由该原因导致的差异</translation>
    </message>
    <message>
        <source>Give --cause once.</source>
        <translation>--cause 只能指定一次。</translation>
    </message>
    <message>
        <source>Write the differences to an xlsx or csv file</source>
        <translation>将差异导出为 xlsx 或 csv 文件</translation>
    </message>
    <message>
        <source>Also show this many rows of any kind, picked at random</source>
        <translation>另外随机抽取并显示指定数量的行，不限类别</translation>
    </message>
    <message>
        <source>%1 against %2, batch %3: %4.</source>
        <translation>%1 与 %2 比对，批次 %3：%4。</translation>
    </message>
    <message>
        <source>target (the default), or a csv or xlsx file that it has exported</source>
        <translation>target（默认），或目标导出的 csv 或 xlsx 文件</translation>
    </message>
    <message>
        <source>source, target, all (both of them), or a csv or xlsx file</source>
        <translation>source、target、all（两者都比对），或 csv 或 xlsx 文件</translation>
    </message>
    <message>
        <source>Pull, link and send again what differs, then compare again</source>
        <translation>对有差异的行重新拉取、关联和推送，然后再次比对</translation>
    </message>
    <message>
        <source>Let exactly this many rows that the target lacks be created anew</source>
        <translation>目标缺失的行数恰好等于此值时，允许重新创建</translation>
    </message>
    <message>
        <source>Say what would be changed, and change nothing</source>
        <translation>只说明将做的改动，不实际改动</translation>
    </message>
    <message>
        <source>The columns by which rows pair, with commas between (default: the code)</source>
        <translation>用于配对行的列，以逗号分隔（默认：编码）</translation>
    </message>
    <message>
        <source>COLUMN=FIELD, for a column with another name; TARGET_ID for the target&apos;s ids</source>
        <translation>列名与字段名不同时写 COLUMN=FIELD；目标的 ID 用 TARGET_ID</translation>
    </message>
    <message>
        <source>Of a text file with no byte order mark (default: UTF-8)</source>
        <translation>无 BOM 的文本文件的字符编码（默认：UTF-8）</translation>
    </message>
    <message>
        <source>Rows are adopted from the target, or from a file that it has exported.</source>
        <translation>只能从目标或其导出的文件中认领行。</translation>
    </message>
    <message>
        <source>--pair is written COLUMN=FIELD, not &quot;%1&quot;.</source>
        <translation>--pair 的格式应为 COLUMN=FIELD，而不是“%1”。</translation>
    </message>
    <message>
        <source>If that is right, add %1.</source>
        <translation>如确认无误，请加上 %1。</translation>
    </message>
    <message>
        <source>Nothing was adopted.</source>
        <translation>未认领任何行。</translation>
    </message>
    <message>
        <source>Name the column of ids with --pair COLUMN=TARGET_ID.</source>
        <translation>请用 --pair COLUMN=TARGET_ID 指定 ID 所在的列。</translation>
    </message>
    <message>
        <source>The comparison&apos;s batch number</source>
        <translation>比对的批次号</translation>
    </message>
    <message>
        <source>Take that back</source>
        <translation>撤销接受</translation>
    </message>
    <message>
        <source>Why the difference is right</source>
        <translation>该差异属于正常情况的理由</translation>
    </message>
    <message>
        <source>Choose rows with --row or --cause, or else give --all.</source>
        <translation>请用 --row 或 --cause 选择行，或指定 --all。</translation>
    </message>
    <message>
        <source>Give either --note or --undo.</source>
        <translation>请指定 --note 或 --undo 其中之一。</translation>
    </message>
    <message>
        <source>That applies to none of those rows.</source>
        <translation>该操作不适用于所选的任何行。</translation>
    </message>
    <message numerus="yes">
        <source>Done for %Ln row(s).</source>
        <translation>
            <numerusform>已处理 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the hub with the source, the target or a file, and say why they differ</source>
        <translation>将数据中心与源系统、目标或文件比对，并说明差异原因</translation>
    </message>
    <message>
        <source>Link records to the rows that the target has already, so that none is created twice</source>
        <translation>将记录关联到目标已有的行，避免重复创建</translation>
    </message>
    <message>
        <source>Look at past comparisons, and accept differences or partners</source>
        <translation>查看历史比对，接受差异或配对</translation>
    </message>
    <message>
        <source>List a strategy&apos;s comparisons, which shows its drift over time</source>
        <translation>列出方案的历次比对，查看偏差趋势</translation>
    </message>
    <message>
        <source>Show or export one comparison</source>
        <translation>显示或导出一次比对</translation>
    </message>
    <message>
        <source>Accept differences, until either value changes</source>
        <translation>接受差异，直到任一方的值发生变化</translation>
    </message>
    <message>
        <source>Accept suggested partners, from the next comparison on</source>
        <translation>接受建议的配对，自下次比对起生效</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln record(s) to %1.</source>
        <translation>
            <numerusform>已导出 %Ln 条记录到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those in this state</source>
        <translation>仅限处于该状态的记录</translation>
    </message>
    <message>
        <source>Only those that this run added, changed or sent</source>
        <translation>仅限该次运行新增、修改或推送的记录</translation>
    </message>
    <message>
        <source>Only those whose row has got this far; may be repeated</source>
        <translation>仅限处于该推送阶段的记录；可多次指定</translation>
    </message>
    <message>
        <source>Only those last modified at this time or later</source>
        <translation>仅限最后修改时间不早于此时间的记录</translation>
    </message>
    <message>
        <source>Write them to a csv, xlsx or JSON Lines file</source>
        <translation>导出为 csv、xlsx 或 JSON Lines 文件</translation>
    </message>
    <message>
        <source>Give --state once.</source>
        <translation>--state 只能指定一次。</translation>
    </message>
    <message>
        <source>The record&apos;s id at the source</source>
        <translation>记录在源系统中的 ID</translation>
    </message>
    <message>
        <source>Write them to a csv or xlsx file</source>
        <translation>导出为 csv 或 xlsx 文件</translation>
    </message>
    <message>
        <source>A code, or an id at the source, in the hub or in a target</source>
        <translation>编码，或源系统、数据中心、目标中的 ID</translation>
    </message>
    <message>
        <source>%1 %2 in %3: id %4 at the source and %5 in the hub</source>
        <translation>%3 中的 %1 %2：源系统 ID 为 %4，数据中心 ID 为 %5</translation>
    </message>
    <message>
        <source>%1, batch %2: %3</source>
        <translation>%1，批次 %2：%3</translation>
    </message>
    <message>
        <source>No record has the code or id &quot;%1&quot;.</source>
        <translation>没有编码或 ID 为“%1”的记录。</translation>
    </message>
    <message>
        <source>List the hub&apos;s records, deleted ones too, one a line</source>
        <translation>列出数据中心的记录（含已删除的），每行一条</translation>
    </message>
    <message>
        <source>List the versions of one record, newest first</source>
        <translation>列出一条记录的各个版本，最新的在前</translation>
    </message>
    <message>
        <source>Tell all that happened to a record, from the source to each target</source>
        <translation>显示记录从源系统到各目标的完整履历</translation>
    </message>
    <message>
        <source>List the id map: each record&apos;s code and its id in every system</source>
        <translation>列出 ID 对照表：每条记录的编码及其在各系统中的 ID</translation>
    </message>
    <message>
        <source>Why, for the checklist</source>
        <translation>原因，记入检查清单</translation>
    </message>
    <message>
        <source>The step must be one of: %1</source>
        <translation>步骤必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Take a strategy to production, step by step</source>
        <translation>逐步将方案上线</translation>
    </message>
    <message>
        <source>Show the checklist, and the days of the trial</source>
        <translation>显示检查清单及试运行每天的情况</translation>
    </message>
    <message>
        <source>Confirm where pulls will start</source>
        <translation>确认增量拉取的起点</translation>
    </message>
    <message>
        <source>Schedule hourly pulls and a nightly comparison, with no delivery</source>
        <translation>设置每小时拉取、每晚比对的调度，不推送</translation>
    </message>
    <message>
        <source>Schedule pulls, compensation, validation and delivery for production</source>
        <translation>设置生产环境的增量拉取、补漏、全量校验和推送调度</translation>
    </message>
    <message>
        <source>Skip a step, and record why</source>
        <translation>跳过一个步骤并记录原因</translation>
    </message>
    <message>
        <source>Take back a skip or a confirmation</source>
        <translation>撤销跳过或确认</translation>
    </message>
    <message>
        <source>The run&apos;s batch number</source>
        <translation>运行的批次号</translation>
    </message>
    <message>
        <source>List its requests too, as --json always does</source>
        <translation>同时列出其请求（--json 始终会列出）</translation>
    </message>
    <message>
        <source>List past runs</source>
        <translation>列出历史运行</translation>
    </message>
    <message>
        <source>Show one run&apos;s verdict, evidence and rows set aside</source>
        <translation>显示一次运行的结论、依据和搁置的行</translation>
    </message>
    <message>
        <source>The port on 127.0.0.1 (default: any free one)</source>
        <translation>127.0.0.1 上的端口（默认：任一空闲端口）</translation>
    </message>
    <message>
        <source>Write a project file that reads from this sandbox</source>
        <translation>生成一个从此沙箱读取数据的项目文件</translation>
    </message>
    <message>
        <source>Do not keep editing the rows</source>
        <translation>不持续修改数据行</translation>
    </message>
    <message>
        <source># The sandbox serves %1 until Ctrl+C.</source>
        <translation># 沙箱正在 %1 提供服务，按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Serve made-up sources and a target on loopback</source>
        <translation>在回环地址上提供模拟的源系统和目标</translation>
    </message>
    <message>
        <source>The same seed gives the same rows</source>
        <translation>种子相同，生成的行就相同</translation>
    </message>
    <message>
        <source>How many materials (default: 20000)</source>
        <translation>物料数量（默认：20000）</translation>
    </message>
    <message>
        <source>A fault to switch on; may be repeated</source>
        <translation>要启用的故障；可多次指定</translation>
    </message>
    <message>
        <source>The schedules of &quot;%1&quot; are on. Next: %2</source>
        <translation>“%1”的调度已开启。下次运行：%2</translation>
    </message>
    <message>
        <source>The schedules of &quot;%1&quot; are off.</source>
        <translation>“%1”的调度已关闭。</translation>
    </message>
    <message>
        <source>Nothing runs until it has had a full init.</source>
        <translation>完成全量初始化后才会开始运行。</translation>
    </message>
    <message>
        <source>Deliver after each pull</source>
        <translation>每次拉取后推送</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Turn a strategy&apos;s schedules and alerts on</source>
        <translation>开启方案的调度和告警</translation>
    </message>
    <message>
        <source>Turn a strategy&apos;s schedules and alerts off</source>
        <translation>关闭方案的调度和告警</translation>
    </message>
    <message>
        <source>Show the run order, the next runs, and who runs them</source>
        <translation>显示运行顺序、后续运行及调度的执行方</translation>
    </message>
    <message>
        <source>List the scheduled times that were not run, and why</source>
        <translation>列出未执行的调度时间及原因</translation>
    </message>
    <message>
        <source>Pull every strategy in order, or init one that needs it</source>
        <translation>按顺序拉取所有方案，需要全量初始化的则改做初始化</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>Show state, watermark, coverage and the last run</source>
        <translation>显示状态、水位、覆盖范围和最近一次运行</translation>
    </message>
    <message>
        <source>List the sources that ship with Tidemark</source>
        <translation>列出 Tidemark 内置的源</translation>
    </message>
    <message>
        <source>%1: days to keep, or 0 for ever</source>
        <translation>%1：保留天数，0 表示永久</translation>
    </message>
    <message>
        <source>Then shrink the file; every run waits meanwhile</source>
        <translation>随后压缩文件；期间所有运行都会等待</translation>
    </message>
    <message>
        <source>Show the hub&apos;s size, and what a retention would free</source>
        <translation>显示数据中心的大小，以及按保留期限可释放多少</translation>
    </message>
    <message>
        <source>Set how long history is kept</source>
        <translation>设置历史数据的保留期限</translation>
    </message>
    <message>
        <source>Remove the history that is past its retention now</source>
        <translation>立即清理已过保留期限的历史数据</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the versions 1 to %2.</source>
        <translation>“%1”的版本范围为 1 至 %2。</translation>
    </message>
    <message>
        <source>Confirm that its records are erased with it</source>
        <translation>确认一并清除其记录</translation>
    </message>
    <message>
        <source>Rename, duplicate, restore or remove a strategy</source>
        <translation>重命名、复制、恢复或删除方案</translation>
    </message>
    <message>
        <source>Rename it, keeping its records, runs and watermark</source>
        <translation>重命名方案，保留其记录、运行历史和水位</translation>
    </message>
    <message>
        <source>Copy its definition, without records or a watermark</source>
        <translation>复制方案定义，不含记录和水位</translation>
    </message>
    <message>
        <source>List its saved versions, and what each changed</source>
        <translation>列出已保存的版本及各版本的变更</translation>
    </message>
    <message>
        <source>Remove it with its records and runs</source>
        <translation>删除方案及其记录和运行历史</translation>
    </message>
    <message>
        <source>An ISO 8601 instant, a date, or words such as &quot;three months ago&quot;</source>
        <translation>ISO 8601 时间点、日期，或 &quot;three months ago&quot; 之类的表述</translation>
    </message>
    <message>
        <source>In place of TIME: the end of this run</source>
        <translation>代替 TIME：取该次运行的结束时间</translation>
    </message>
    <message>
        <source>Why, for the history</source>
        <translation>原因，记入历史</translation>
    </message>
    <message>
        <source>Give either a time or --batch.</source>
        <translation>请指定时间或 --batch 其中之一。</translation>
    </message>
    <message>
        <source>The watermark of &quot;%1&quot; is now %2.</source>
        <translation>“%1”的水位已设为 %2。</translation>
    </message>
    <message>
        <source>Set a watermark by hand, or list its moves</source>
        <translation>手动设置水位，或列出水位变动历史</translation>
    </message>
    <message>
        <source>Move the watermark, and record why</source>
        <translation>调整水位并记录原因</translation>
    </message>
    <message>
        <source>List the watermark&apos;s moves</source>
        <translation>列出水位变动历史</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>The output could not be written whole.</source>
        <translation>输出未能完整写入。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, batch %3: %4; %Ln request(s) in %5</source>
        <translation>
            <numerusform>%1，%2，批次 %3：%4；共 %Ln 次请求，用时 %5</numerusform>
        </translation>
    </message>
    <message>
        <source>If they really are gone, validate again with --confirm-deletions %1.</source>
        <translation>如果确已删除，请加上 --confirm-deletions %1 重新执行全量校验。</translation>
    </message>
    <message>
        <source>&quot;tidemark outbox status %1&quot; shows why rows are held or failed.</source>
        <translation>可用“tidemark outbox status %1”查看行挂起或失败的原因。</translation>
    </message>
    <message>
        <source>Pulls master data into a local datahub, and loses no row in silence.</source>
        <translation>将主数据拉取到本地数据中心，绝不悄悄丢失任何一行。</translation>
    </message>
    <message>
        <source>The folder with the datahub, made on first use (default: %1)</source>
        <translation>数据中心所在的文件夹，首次使用时创建（默认：%1）</translation>
    </message>
    <message>
        <source>Print the result as JSON; may also follow the command</source>
        <translation>以 JSON 格式输出结果；也可写在命令之后</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 failed or incomplete, 2 wrong call or configuration,
3 done but needs a person, 4 already running.</source>
        <translation>退出码：0 完成，1 失败或不完整，2 用法或配置有误，
3 已完成但需人工处理，4 已在运行。</translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>How many, newest first (default: 20)</source>
        <translation>显示条数，最新的在前（默认：20）</translation>
    </message>
    <message>
        <source>The folder with the datahub, made on first use</source>
        <translation>数据中心所在的文件夹，首次使用时创建</translation>
    </message>
    <message>
        <source>Open on a sandbox ledger, in a throwaway workspace</source>
        <translation>在临时工作区中打开沙箱账套</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Check that the disk has room and that the workspace folder is writable.</source>
        <translation>请检查磁盘空间是否充足、工作区文件夹是否可写。</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1 已被锁定。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>大小超过 %1 MiB。</translation>
    </message>
    <message>
        <source>line %1: not UTF-8</source>
        <translation>第 %1 行：不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Choose a folder that you can write to.</source>
        <translation>请选择有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Its answer was no longer needed.</source>
        <translation>已不再需要其响应。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; accepted the sign-in, but gave no token.</source>
        <translation>“%1”接受了登录，但未返回令牌。</translation>
    </message>
    <message>
        <source>The value for the header %1 has a line break.</source>
        <translation>请求头 %1 的值含有换行符。</translation>
    </message>
    <message>
        <source>The strategy takes %1 = %2 for success.</source>
        <translation>方案以 %1 = %2 作为成功标志。</translation>
    </message>
    <message>
        <source>It asks to be left alone for %1.</source>
        <translation>对方要求暂停调用 %1。</translation>
    </message>
    <message>
        <source>Trying again in %1 (%2 of %3). %4</source>
        <translation>%1后重试（第 %2 次，最多 %3 次）。%4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refused the call (%2).</source>
        <translation>“%1”拒绝了调用（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refused the call (%2): %3</source>
        <translation>“%1”拒绝了调用（%2）：%3</translation>
    </message>
    <message>
        <source>Lower the connection&apos;s calls a minute.</source>
        <translation>请调低连接的每分钟调用次数。</translation>
    </message>
    <message>
        <source>The system is in trouble; try again later.</source>
        <translation>对方系统异常，请稍后重试。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s secret.</source>
        <translation>请检查连接的密钥。</translation>
    </message>
    <message>
        <source>Check the secret, and that it is allowed to use this API.</source>
        <translation>请检查密钥是否正确、是否有权调用此 API。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s address, and the path and method.</source>
        <translation>请检查连接地址，以及请求路径和方法。</translation>
    </message>
    <message>
        <source>Check the strategy&apos;s parameters.</source>
        <translation>请检查方案的参数。</translation>
    </message>
    <message>
        <source>The reply of &quot;%1&quot; is cut short or is not JSON (%2).</source>
        <translation>“%1”的响应被截断或不是 JSON（%2）。</translation>
    </message>
    <message>
        <source>Check that the address and path lead to the API, and not to a web page.</source>
        <translation>请确认地址和路径指向的是 API，而不是网页。</translation>
    </message>
    <message>
        <source>Check the account ID, user, app ID and app secret.</source>
        <translation>请检查账套 ID、用户、应用 ID 和应用密钥。</translation>
    </message>
    <message>
        <source>Check the form, its fields and the filter, and the user&apos;s rights to them.</source>
        <translation>请检查表单、字段和过滤条件，以及用户是否有相应权限。</translation>
    </message>
    <message>
        <source>Check that the user may still sign in.</source>
        <translation>请检查该用户是否仍可登录。</translation>
    </message>
    <message>
        <source>A row has %1 values where FieldKeys names %2.</source>
        <translation>某行有 %1 个值，而 FieldKeys 指定了 %2 个字段。</translation>
    </message>
    <message>
        <source>The reply has no list at &quot;%1&quot;.</source>
        <translation>响应的“%1”处没有列表。</translation>
    </message>
    <message>
        <source>There is one at &quot;%1&quot;; set source.rows to that.</source>
        <translation>“%1”处有列表，请将 source.rows 设为该路径。</translation>
    </message>
    <message>
        <source>Check source.rows, and set source.ok_when so that an error is told as one.</source>
        <translation>请检查 source.rows，并设置 source.ok_when 以便识别错误响应。</translation>
    </message>
    <message>
        <source>The reply has no count at &quot;%1&quot;.</source>
        <translation>响应的“%1”处没有总数。</translation>
    </message>
    <message>
        <source>Correct source.total, or leave it out if the API gives none.</source>
        <translation>请更正 source.total；若 API 不返回总数，则不要设置。</translation>
    </message>
    <message>
        <source>Check the token address, client ID, secret and scope.</source>
        <translation>请检查令牌地址、客户端 ID、密钥和授权范围。</translation>
    </message>
    <message numerus="yes">
        <source>The run reached its limit of %Ln page(s).</source>
        <translation>
            <numerusform>本次运行已达到 %Ln 页的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the paging. If the source really is this large, raise page_limit or run it again.</source>
        <translation>请检查分页设置。若源数据量确实这么大，请调高 page_limit 或再次运行。</translation>
    </message>
    <message>
        <source>The next link leads to %1, where the secret is not sent.</source>
        <translation>下一页链接指向 %1，密钥不会发往该地址。</translation>
    </message>
    <message>
        <source>Give the connection the address that the source&apos;s links have.</source>
        <translation>请将连接地址改为源系统链接中使用的地址。</translation>
    </message>
    <message>
        <source>The detail of %1 has nothing at &quot;%2&quot;.</source>
        <translation>%1 的详情在“%2”处没有内容。</translation>
    </message>
    <message>
        <source>Check source.detail.row.</source>
        <translation>请检查 source.detail.row。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s client ID.</source>
        <translation>请检查连接的客户端 ID。</translation>
    </message>
    <message>
        <source>Set this machine&apos;s clock right.</source>
        <translation>请校准本机时钟。</translation>
    </message>
    <message>
        <source>Check the connection&apos;s client secret.</source>
        <translation>请检查连接的客户端密钥。</translation>
    </message>
    <message>
        <source>Check that the ledger still authorises this app.</source>
        <translation>请检查账套对此应用的授权是否仍有效。</translation>
    </message>
    <message>
        <source>Have this API granted to the app on Kingdee&apos;s open platform.</source>
        <translation>请在金蝶开放平台为应用开通此 API 的权限。</translation>
    </message>
    <message>
        <source>Check the strategy&apos;s path and method.</source>
        <translation>请检查方案的请求路径和方法。</translation>
    </message>
    <message>
        <source>The source is in trouble; try again later.</source>
        <translation>源系统异常，请稍后重试。</translation>
    </message>
    <message>
        <source>Look the code up in Kingdee&apos;s documentation, or ask the ledger&apos;s administrator.</source>
        <translation>请在金蝶文档中查询该错误码，或咨询账套管理员。</translation>
    </message>
    <message>
        <source>Check the instance ID, and that the ledger has authorised this app.</source>
        <translation>请检查实例 ID，并确认账套已授权此应用。</translation>
    </message>
    <message>
        <source>Kingdee has no active authorisation for the instance %1.</source>
        <translation>实例 %1 在金蝶没有有效的授权。</translation>
    </message>
    <message>
        <source>A person confirmed that it had arrived.</source>
        <translation>已人工确认送达。</translation>
    </message>
    <message>
        <source>The rows wait. Deliver again when the target is back.</source>
        <translation>这些行仍在等待，请在目标恢复后重新推送。</translation>
    </message>
    <message numerus="yes">
        <source>The target may or may not have %Ln row(s). Look there, and say which in the outbox.</source>
        <translation>
            <numerusform>无法确定目标是否已收到 %Ln 行。请到目标中核实，再在推送队列中标明结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no target, so its rows land in the hub only.</source>
        <translation>“%1”没有目标，数据只写入数据中心。</translation>
    </message>
    <message>
        <source>Its batch was refused whole, and is sent again in halves. %1</source>
        <translation>所在批次被整批拒绝，将拆成两半重新推送。%1</translation>
    </message>
    <message>
        <source>The target accepted rows without giving their ids. Check where the strategy looks for them.</source>
        <translation>目标接受了行，但未返回其 ID。请检查方案中 ID 的取值位置。</translation>
    </message>
    <message>
        <source>The target gave several records one id, so it has one row for them. Look for records that share a code.</source>
        <translation>目标为多条记录返回了同一个 ID，即它们在目标中只有一行。请排查编码重复的记录。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; gave no clear answer to %Ln call(s) in a row. %2</source>
        <translation>
            <numerusform>“%1”连续 %Ln 次调用未给出明确响应。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; turned away %Ln call(s) in a row. %2</source>
        <translation>
            <numerusform>“%1”连续拒绝了 %Ln 次调用。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the connection&apos;s address and secret, and the request&apos;s path and method.</source>
        <translation>请检查连接的地址和密钥，以及请求的路径和方法。</translation>
    </message>
    <message>
        <source>It was not sent: %1</source>
        <translation>未发送：%1</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>The reply is cut short or is not JSON (%1).</source>
        <translation>响应被截断或不是 JSON（%1）。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The reply has no %1</source>
        <translation>响应中没有 %1</translation>
    </message>
    <message>
        <source>The reply has no id at %1</source>
        <translation>响应的 %1 处没有 ID</translation>
    </message>
    <message>
        <source>The batch&apos;s reply has no result for this row.</source>
        <translation>该批次的响应中没有此行的结果。</translation>
    </message>
    <message>
        <source>a value in the path %1 is empty or only dots</source>
        <translation>路径 %1 中有值为空或只含点号</translation>
    </message>
    <message>
        <source>its request needs TARGET_ID, and the target never gave it one</source>
        <translation>请求需要 TARGET_ID，但目标从未返回该行的 ID</translation>
    </message>
    <message>
        <source>Nothing was sent, since its row in the target is now another record&apos;s.</source>
        <translation>未推送，因为它在目标中的行现已属于另一条记录。</translation>
    </message>
    <message>
        <source>a column of its key is empty</source>
        <translation>键中有一列为空</translation>
    </message>
    <message>
        <source>another record has the key %1 in the target</source>
        <translation>目标中的键 %1 已被另一条记录占用</translation>
    </message>
    <message>
        <source>Trying again in %1 s. %2</source>
        <translation>%1 秒后重试。%2</translation>
    </message>
    <message>
        <source>No folder can be made for the demo: %1</source>
        <translation>无法创建演示文件夹：%1</translation>
    </message>
    <message>
        <source>The ledger has too few suppliers to drift.</source>
        <translation>账套中的供应商太少，无法制造偏差。</translation>
    </message>
    <message>
        <source>Held: no entry</source>
        <translation>挂起：无条目</translation>
    </message>
    <message>
        <source>Not held: no entry</source>
        <translation>未挂起：无条目</translation>
    </message>
    <message>
        <source>Held: code reused</source>
        <translation>挂起：编码被复用</translation>
    </message>
    <message>
        <source>Held: renamed from %1</source>
        <translation>挂起：编码已变更，原为 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1 条</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>修改 %1 条</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1 条</translation>
    </message>
    <message>
        <source>No entry changes.</source>
        <translation>条目无变更。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Unknown values become &quot;%1&quot;.</source>
        <translation>未知值映射为“%1”。</translation>
    </message>
    <message>
        <source>Unknown values pass through.</source>
        <translation>未知值原样透传。</translation>
    </message>
    <message>
        <source>Unknown values hold their rows.</source>
        <translation>含未知值的行将被挂起。</translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; erases its %Ln entry(ies) and its versions.</source>
        <translation>
            <numerusform>删除“%1”将清除其 %Ln 个条目及所有版本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Row %1 has more cells than the header in row %2: &quot;%3&quot; is left over.</source>
        <translation>第 %1 行的单元格比第 %2 行的表头多，多出了“%3”。</translation>
    </message>
    <message>
        <source>Give the column a heading, or put quotes around a value that holds the separator.</source>
        <translation>请为该列添加标题，或用引号括起含分隔符的值。</translation>
    </message>
    <message>
        <source>Row %1 has the target value &quot;%2&quot; and no source value.</source>
        <translation>第 %1 行有目标值“%2”，但没有源值。</translation>
    </message>
    <message>
        <source>Row %1 has the source value &quot;%2&quot; and no target value.</source>
        <translation>第 %1 行有源值“%2”，但没有目标值。</translation>
    </message>
    <message>
        <source>Fill it in or remove the row. If it is meant, allow empty values.</source>
        <translation>请补填或删除该行；若确需留空，请允许空值。</translation>
    </message>
    <message>
        <source>Row %1 maps &quot;%2&quot; to &quot;%3&quot;, and row %4 maps it to &quot;%5&quot;.</source>
        <translation>第 %1 行将“%2”映射为“%3”，而第 %4 行将其映射为“%5”。</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>请删除其中一行。</translation>
    </message>
    <message>
        <source>It has no entries below its header.</source>
        <translation>表头下没有任何条目。</translation>
    </message>
    <message>
        <source>Row %1 has spaces around a value, which count unless they are trimmed.</source>
        <translation>第 %1 行的值首尾有空格，若不去除，将算作值的一部分。</translation>
    </message>
    <message>
        <source>Row %1 adds &quot;%2&quot;, which looks like &quot;%3&quot;.</source>
        <translation>第 %1 行新增的“%2”与“%3”很相似。</translation>
    </message>
    <message>
        <source>Row %1 adds &quot;%2&quot; beside &quot;%3&quot;. A spreadsheet may have dropped its zeros.</source>
        <translation>第 %1 行新增了“%2”，但已有“%3”，可能是电子表格丢掉了其中的零。</translation>
    </message>
    <message>
        <source>Row %1 adds &quot;%2&quot;, which may be the sheet&apos;s total.</source>
        <translation>第 %1 行新增的“%2”可能是表格的合计行。</translation>
    </message>
    <message>
        <source>%1 Rows like it: %2.</source>
        <translation>%1 类似的行：%2。</translation>
    </message>
    <message>
        <source>Of the worksheets %1, only &quot;%2&quot; is read.</source>
        <translation>工作表 %1 中，只读取“%2”。</translation>
    </message>
    <message>
        <source>Row %1 (%2) could be the header or the first entry.</source>
        <translation>无法确定第 %1 行（%2）是表头还是第一个条目。</translation>
    </message>
    <message>
        <source>Say whether the sheet has a header, or head the columns &quot;source&quot; and &quot;target&quot;.</source>
        <translation>请指明表格是否有表头，或将两列的标题设为“source”和“target”。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is taken as the header.</source>
        <translation>第 %1 行（%2）被视为表头。</translation>
    </message>
    <message>
        <source>There is no header: row %1 is taken as the first entry.</source>
        <translation>没有表头，第 %1 行被视为第一个条目。</translation>
    </message>
    <message>
        <source>No column is headed &quot;%1&quot;.</source>
        <translation>没有标题为“%1”的列。</translation>
    </message>
    <message>
        <source>Choose one by its heading or its letter.</source>
        <translation>请按列标题或列字母选择。</translation>
    </message>
    <message>
        <source>It has only one column.</source>
        <translation>表格只有一列。</translation>
    </message>
    <message>
        <source>It needs the source and the target value, with a comma, semicolon or tab between.</source>
        <translation>需要源值和目标值两列，以逗号、分号或制表符分隔。</translation>
    </message>
    <message>
        <source>It is not clear which columns have the source and the target value: %1.</source>
        <translation>无法确定源值和目标值在哪两列：%1。</translation>
    </message>
    <message>
        <source>Choose the two, or head them &quot;source&quot; and &quot;target&quot;.</source>
        <translation>请选择这两列，或将其标题设为“source”和“target”。</translation>
    </message>
    <message>
        <source>Row %1 (%2) is left out as a title.</source>
        <translation>第 %1 行（%2）被视为表格标题，已忽略。</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行：%1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>总数：%1</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>ID：%1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>编码：%1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>名称：%1</translation>
    </message>
    <message>
        <source>Modification time: %1</source>
        <translation>修改时间：%1</translation>
    </message>
    <message>
        <source>Fallback time: %1</source>
        <translation>备用时间：%1</translation>
    </message>
    <message>
        <source>the whole reply</source>
        <translation>整个响应</translation>
    </message>
    <message>
        <source>Success: %1 = %2</source>
        <translation>成功标志：%1 = %2</translation>
    </message>
    <message>
        <source>Next link: %1</source>
        <translation>下一页链接：%1</translation>
    </message>
    <message>
        <source>Next cursor: %1, sent back as %2</source>
        <translation>下一页游标：%1，通过 %2 回传</translation>
    </message>
    <message>
        <source>Rows came or left while they were being counted.</source>
        <translation>统计期间有行增减。</translation>
    </message>
    <message>
        <source>The list has no disabled row to look for.</source>
        <translation>列表中没有可供验证的禁用行。</translation>
    </message>
    <message numerus="yes">
        <source>The strategy reads the %Ln disabled row(s) too.</source>
        <translation>
            <numerusform>方案也能读到 %Ln 个禁用行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source hides %Ln disabled row(s), so a disabling would go unseen.</source>
        <translation>
            <numerusform>源系统隐藏了 %Ln 个禁用行，因此无法发现禁用操作。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strategy reads only the %Ln disabled row(s).</source>
        <translation>
            <numerusform>方案只能读到 %Ln 个禁用行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read with %1 = %2, then %3</source>
        <translation>先以 %1 = %2 读取，再以 %3 读取</translation>
    </message>
    <message>
        <source>Given no window, the source lists fewer rows than with one.</source>
        <translation>不传时间窗口时，源系统返回的行反而更少。</translation>
    </message>
    <message>
        <source>A window over all time has as many rows as a call without one.</source>
        <translation>使用覆盖全部时间的窗口与不传窗口，行数相同。</translation>
    </message>
    <message numerus="yes">
        <source>Every window hides %Ln row(s), as happens to those without a date or dated in the future. An init or a validation reads them, and a pull does not.</source>
        <translation>
            <numerusform>任何时间窗口都会漏掉 %Ln 行，通常是没有日期或日期在未来的行。全量初始化和全量校验能读到它们，增量拉取则读不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source gives no total to compare.</source>
        <translation>源系统未返回可供比对的总数。</translation>
    </message>
    <message>
        <source>Disabled rows are among those that the strategy reads.</source>
        <translation>方案读取的行中包含禁用行。</translation>
    </message>
    <message>
        <source>No row read was marked as disabled, and no known parameter brought any.</source>
        <translation>读到的行均未标记为禁用，用已知参数也未查到禁用行。</translation>
    </message>
    <message>
        <source>The strategy sends no window that could hide them.</source>
        <translation>方案不传时间窗口，不会因此漏掉这些行。</translation>
    </message>
    <message>
        <source>No window brought any row.</source>
        <translation>所有时间窗口都未返回任何行。</translation>
    </message>
    <message>
        <source>Next link: the Link header</source>
        <translation>下一页链接：Link 响应头</translation>
    </message>
    <message>
        <source>Page number: %1</source>
        <translation>页码：%1</translation>
    </message>
    <message>
        <source>Offset: %1</source>
        <translation>偏移量：%1</translation>
    </message>
    <message>
        <source>Last key: %1</source>
        <translation>末行键值：%1</translation>
    </message>
    <message>
        <source>%1, with the page size in %2</source>
        <translation>%1，每页行数参数为 %2</translation>
    </message>
    <message>
        <source>The source gave the same rows for the next page as for the first. Check the names of the paging parameters.</source>
        <translation>源系统返回的下一页与第一页相同。请检查分页参数名。</translation>
    </message>
    <message>
        <source>Pages are numbered from %1.</source>
        <translation>页码从 %1 开始。</translation>
    </message>
    <message>
        <source>Offsets are counted from %1.</source>
        <translation>偏移量从 %1 开始。</translation>
    </message>
    <message>
        <source>%1 The strategy starts at %2, so it misses rows.</source>
        <translation>%1 方案从 %2 开始，因此会漏行。</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>从 %1 开始</translation>
    </message>
    <message>
        <source>The source counts %1 rows and gave %2, and the strategy finds no way to a second page. Check its paging.</source>
        <translation>源系统报告共 %1 行，返回了 %2 行，但方案无法翻到第二页。请检查分页设置。</translation>
    </message>
    <message>
        <source>Pages have no numbers here, and no second page was seen.</source>
        <translation>此接口不使用页码，也未发现第二页。</translation>
    </message>
    <message>
        <source>Pages have no numbers here, and the first leads on to a second.</source>
        <translation>此接口不使用页码，可从第一页翻到第二页。</translation>
    </message>
    <message numerus="yes">
        <source>Ask for %Ln row(s) a page</source>
        <translation>
            <numerusform>每页请求 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The source refuses pages of %1 rows, and takes pages of %2.</source>
        <translation>源系统拒绝每页 %1 行，接受每页 %2 行。</translation>
    </message>
    <message>
        <source>The source gave no page of %1 rows.</source>
        <translation>源系统未能按每页 %1 行返回数据。</translation>
    </message>
    <message>
        <source>Pages of %1 rows come whole.</source>
        <translation>每页 %1 行可完整返回。</translation>
    </message>
    <message>
        <source>Pages of %1 rows come whole; the source gives at most %2.</source>
        <translation>每页 %1 行可完整返回；源系统每页最多返回 %2 行。</translation>
    </message>
    <message>
        <source>Pages of %1 rows come whole; the source gives at least %2.</source>
        <translation>每页 %1 行可完整返回；源系统每页至少可返回 %2 行。</translation>
    </message>
    <message>
        <source>%1 Such small pages waste calls.</source>
        <translation>%1 每页行数过少，浪费调用次数。</translation>
    </message>
    <message>
        <source>The same page gave other rows when it was asked for again.</source>
        <translation>再次请求同一页时，返回了不同的行。</translation>
    </message>
    <message>
        <source>All the rows fit one page, which both 0 and 1 bring.</source>
        <translation>所有行一页即可容纳，传 0 和 1 都返回这一页。</translation>
    </message>
    <message>
        <source>The strategy asks for no pages.</source>
        <translation>方案未使用分页。</translation>
    </message>
    <message>
        <source>Asked for %1 rows, the source gave %2. Check the size parameter&apos;s name.</source>
        <translation>请求 %1 行，源系统返回了 %2 行。请检查每页行数的参数名。</translation>
    </message>
    <message numerus="yes">
        <source>No page size is sent, and the source gave the %Ln row(s) that the strategy expects.</source>
        <translation>
            <numerusform>未传每页行数，源系统返回了 %Ln 行，与方案预期一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy has pages of %1 rows, and the source gave %2.</source>
        <translation>方案设为每页 %1 行，源系统返回了 %2 行。</translation>
    </message>
    <message>
        <source>%1 It has more, so that is its page size.</source>
        <translation>%1 后面还有数据，可见这就是它的每页行数。</translation>
    </message>
    <message>
        <source>%1 No more were seen, so no cap showed.</source>
        <translation>%1 未发现更多数据，无法判断上限。</translation>
    </message>
    <message>
        <source>A page has too few rows to show an order.</source>
        <translation>单页行数太少，无法判断排序。</translation>
    </message>
    <message numerus="yes">
        <source>The same call gave the same %Ln row(s) in the same order twice.</source>
        <translation>
            <numerusform>同一调用两次返回的 %Ln 行及其顺序都相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows came, left or changed between two calls for one page.</source>
        <translation>两次请求同一页期间，有行增减或变更。</translation>
    </message>
    <message>
        <source>The same call gave its rows in two orders, so a row can slip between pages. If the API can sort by id, add that parameter.</source>
        <translation>同一调用两次返回的行顺序不同，翻页时可能漏行。若 API 支持按 ID 排序，请加上该参数。</translation>
    </message>
    <message>
        <source>A window over all time held no rows, so these were read without one. Pulls would bring nothing; Probe can tell why.</source>
        <translation>覆盖全部时间的窗口未返回任何行，以下数据是不带窗口读取的。增量拉取将拉不到数据，可通过“探测”查明原因。</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>HTTP %1 in %2 ms</source>
        <translation>HTTP %1，用时 %2 ms</translation>
    </message>
    <message>
        <source>No page was asked for.</source>
        <translation>未请求任何页。</translation>
    </message>
    <message numerus="yes">
        <source>Read %1 of %Ln row(s).</source>
        <translation>
            <numerusform>已读取 %1 行，共 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>已读取 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>The strategy does not say yet where the rows are.</source>
        <translation>方案尚未指定行在响应中的位置。</translation>
    </message>
    <message>
        <source>The replies have no Date header, so windows follow this computer&apos;s clock.</source>
        <translation>响应中没有 Date 头，时间窗口以本机时钟为准。</translation>
    </message>
    <message>
        <source>The source&apos;s clock agrees with this computer&apos;s.</source>
        <translation>源系统时钟与本机一致。</translation>
    </message>
    <message>
        <source>The source&apos;s clock is %1 behind this computer&apos;s. Windows follow the source&apos;s.</source>
        <translation>源系统时钟比本机慢 %1，时间窗口以源系统时钟为准。</translation>
    </message>
    <message>
        <source>Time window</source>
        <translation>时间窗口</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>每页行数</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Disabled rows</source>
        <translation>禁用行</translation>
    </message>
    <message>
        <source>Undated rows</source>
        <translation>无时间戳的行</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Could not be told</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>No problem found, in %1 of at most %2 calls.</source>
        <translation>未发现问题，共调用 %1 次（上限 %2 次）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found, in %1 of at most %2 calls.</source>
        <translation>
            <numerusform>发现 %Ln 个问题，共调用 %1 次（上限 %2 次）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has no rows to try this on.</source>
        <translation>列表中没有可供测试的行。</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln call(s) was reached.</source>
        <translation>
            <numerusform>已达到 %Ln 次调用的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>epoch milliseconds</source>
        <translation>毫秒时间戳</translation>
    </message>
    <message>
        <source>epoch seconds</source>
        <translation>秒级时间戳</translation>
    </message>
    <message>
        <source>local date and time</source>
        <translation>本地日期时间</translation>
    </message>
    <message>
        <source>ISO 8601</source>
        <translation>ISO 8601</translation>
    </message>
    <message>
        <source>a local date</source>
        <translation>本地日期</translation>
    </message>
    <message>
        <source>a filter on %1</source>
        <translation>针对 %1 的过滤条件</translation>
    </message>
    <message>
        <source>The source gave rows for a window in the future, so it ignores the filter.</source>
        <translation>时间窗口设在未来时源系统仍返回了行，说明它忽略了该过滤条件。</translation>
    </message>
    <message>
        <source>The source refused a window from 2002 until now: %1</source>
        <translation>源系统拒绝了 2002 年至今的时间窗口：%1</translation>
    </message>
    <message>
        <source>The source has rows, and gave none for a window from 2002 until now.</source>
        <translation>源系统有数据，但对 2002 年至今的时间窗口未返回任何行。</translation>
    </message>
    <message>
        <source>The source gave rows for a window in 1970, so it ignores the window&apos;s end.</source>
        <translation>时间窗口设在 1970 年时源系统仍返回了行，说明它忽略了窗口的结束时间。</translation>
    </message>
    <message>
        <source>The source honours the window, sent as %1.</source>
        <translation>时间窗口在源系统生效，传入形式为“%1”。</translation>
    </message>
    <message>
        <source>The source honours wide windows, sent as %1. No row had a time to try a narrow one on.</source>
        <translation>较宽的时间窗口在源系统生效，传入形式为“%1”。各行均无时间，无法测试窄窗口。</translation>
    </message>
    <message>
        <source>The source honours the window in %1, and not in %2, which the strategy sends.</source>
        <translation>源系统能识别“%1”形式的时间窗口，但不识别方案传入的“%2”。</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>改传“%1”</translation>
    </message>
    <message>
        <source>The strategy sends no window, so each pull reads every row.</source>
        <translation>方案不传时间窗口，因此每次拉取都会读取所有行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time</source>
        <translation>“%1”不是时间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>there is no filter &quot;%1&quot;; there are %2</source>
        <translation>没有过滤器“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>the %1 filter is written like this: %2</source>
        <translation>%1 过滤器的写法为：%2</translation>
    </message>
    <message>
        <source>the %1 filter takes nothing after a colon</source>
        <translation>%1 过滤器不接受冒号后的参数</translation>
    </message>
    <message>
        <source>the %1 filter works only in a mapped field</source>
        <translation>%1 过滤器只能用于映射字段</translation>
    </message>
    <message>
        <source>{{%1}} names no variable</source>
        <translation>{{%1}} 未指定变量</translation>
    </message>
    <message>
        <source>only &quot;_findCollection find FIELD from STRATEGY where KEY={{field}}&quot;, with one condition, can be read as a lookup</source>
        <translation>只有单条件的“_findCollection find FIELD from STRATEGY where KEY={{field}}”才能识别为关联查找</translation>
    </message>
    <message>
        <source>there is no variable &quot;%1&quot;; there are %2</source>
        <translation>没有变量“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>longer than %1 characters</source>
        <translation>超过 %1 个字符</translation>
    </message>
    <message>
        <source>_function is not run here; for milliseconds write {{VARIABLE|milliseconds}}</source>
        <translation>不支持执行 _function；如需毫秒值，请写 {{VARIABLE|milliseconds}}</translation>
    </message>
    <message>
        <source>a {{ is not closed</source>
        <translation>有 {{ 未闭合</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 在 %2 秒内未响应。</translation>
    </message>
    <message>
        <source>If it is always this slow, raise the connection&apos;s timeout or lower the page size.</source>
        <translation>如果一直这么慢，请调大连接的超时时间或减少每页行数。</translation>
    </message>
    <message>
        <source>A reply is larger than %1 MiB.</source>
        <translation>响应超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Lower the page size.</source>
        <translation>请减少每页行数。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2</source>
        <translation>%1 的证书不受信任：%2</translation>
    </message>
    <message>
        <source>If a company&apos;s own CA issued it, name that CA&apos;s file in the connection.</source>
        <translation>若证书由企业自有 CA 签发，请在连接中指定该 CA 的证书文件。</translation>
    </message>
    <message>
        <source>The run was cancelled before %1 had answered.</source>
        <translation>%1 尚未响应，运行已被取消。</translation>
    </message>
    <message>
        <source>%1 redirects to another address, where the secret is not sent.</source>
        <translation>%1 重定向到了其他地址，密钥不会发往该地址。</translation>
    </message>
    <message>
        <source>Give the connection the final address.</source>
        <translation>请将连接地址改为重定向后的最终地址。</translation>
    </message>
    <message>
        <source>%1 closed the connection without answering.</source>
        <translation>%1 未响应就关闭了连接。</translation>
    </message>
    <message>
        <source>No whole reply from %1: %2</source>
        <translation>未收到 %1 的完整响应：%2</translation>
    </message>
    <message>
        <source>Check the address, the network and the proxy.</source>
        <translation>请检查地址、网络和代理。</translation>
    </message>
    <message>
        <source>No certificate can be read from %1.</source>
        <translation>无法从 %1 读取证书。</translation>
    </message>
    <message>
        <source>The connection&apos;s CA file must be in PEM form.</source>
        <translation>连接的 CA 文件必须是 PEM 格式。</translation>
    </message>
    <message>
        <source>There is no alert %1.</source>
        <translation>告警 %1 不存在。</translation>
    </message>
    <message>
        <source>Batch %1 is not a finished comparison.</source>
        <translation>批次 %1 不是已完成的比对。</translation>
    </message>
    <message>
        <source>The datahub %1 cannot be used: %2</source>
        <translation>数据中心 %1 无法使用：%2</translation>
    </message>
    <message>
        <source>What was stored before is intact. Check that the disk has room and that the workspace folder is writable, then try again.</source>
        <translation>此前保存的数据完好。请检查磁盘空间是否充足、工作区文件夹是否可写，然后重试。</translation>
    </message>
    <message>
        <source>the file has been emptied</source>
        <translation>文件已被清空</translation>
    </message>
    <message>
        <source>The datahub %1 is damaged, and is left as it is: %2</source>
        <translation>数据中心 %1 已损坏，未对其做任何改动：%2</translation>
    </message>
    <message>
        <source>Restore a backup, from the workspace menu or with &quot;tidemark restore&quot;.</source>
        <translation>请通过工作区菜单或“tidemark restore”从备份恢复。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>A newer Tidemark made %1; it is left untouched.</source>
        <translation>%1 由更高版本的 Tidemark 创建，未对其做任何改动。</translation>
    </message>
    <message>
        <source>Install a newer Tidemark.</source>
        <translation>请安装更高版本的 Tidemark。</translation>
    </message>
    <message>
        <source>%1 is a database of another program; it is left untouched.</source>
        <translation>%1 是其他程序的数据库，未对其做任何改动。</translation>
    </message>
    <message>
        <source>This workspace has none; import a project file or add one in the console.</source>
        <translation>此工作区中还没有，请导入项目文件或在控制台中添加。</translation>
    </message>
    <message>
        <source>This workspace has: %1</source>
        <translation>此工作区现有：%1</translation>
    </message>
    <message>
        <source>There is no strategy &quot;%1&quot;.</source>
        <translation>方案“%1”不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change whose records it takes.</source>
        <translation>“%1”不能更改记录的来源。</translation>
    </message>
    <message>
        <source>What it has stored and delivered belongs to those records. Add a new strategy.</source>
        <translation>它已保存和推送的数据都属于原来的记录。请新建方案。</translation>
    </message>
    <message>
        <source>There is no connection &quot;%1&quot;.</source>
        <translation>连接“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;.</source>
        <translation>通知渠道“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no dictionary &quot;%1&quot;.</source>
        <translation>字典“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no run with the batch number %1.</source>
        <translation>没有批次号为 %1 的运行。</translation>
    </message>
    <message>
        <source>The delivery was interrupted before the target&apos;s answer was stored.</source>
        <translation>目标的响应尚未保存，推送就中断了。</translation>
    </message>
    <message>
        <source>deleted at the source</source>
        <translation>已在源系统删除</translation>
    </message>
    <message>
        <source>disabled at the source</source>
        <translation>已在源系统禁用</translation>
    </message>
    <message>
        <source>waits for %1 to have a record with %2 &quot;%3&quot;</source>
        <translation>等待 %1 中出现 %2 为“%3”的记录</translation>
    </message>
    <message>
        <source>%1 has several records with %2 &quot;%3&quot;</source>
        <translation>%1 中有多条 %2 为“%3”的记录</translation>
    </message>
    <message>
        <source>waits for %1 to deliver &quot;%2&quot; and learn its id</source>
        <translation>等待 %1 推送“%2”并获得其 ID</translation>
    </message>
    <message>
        <source>waits for %1 to map &quot;%2&quot;</source>
        <translation>等待 %1 映射“%2”</translation>
    </message>
    <message>
        <source>none of these rows has a field &quot;%1&quot;</source>
        <translation>这些行都没有字段“%1”</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>已映射</translation>
    </message>
    <message>
        <source>Shown: %1. Held: %2. Left out: %3.</source>
        <translation>显示 %1 条，挂起 %2 条，排除 %3 条。</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Past year</source>
        <translation>近一年</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>近一月</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>近一周</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>近一天</translation>
    </message>
    <message>
        <source>Past hour</source>
        <translation>近一小时</translation>
    </message>
    <message>
        <source>Future</source>
        <translation>未来</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>无时间戳</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>已拉取</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Busiest minute</source>
        <translation>每分钟峰值</translation>
    </message>
    <message>
        <source>HTTP 429</source>
        <translation>HTTP 429</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>平均（ms）</translation>
    </message>
    <message>
        <source>Slowest (ms)</source>
        <translation>最慢（ms）</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>最后修改时间</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>%1 was skipped at %2. %3</source>
        <translation>%2 的%1已跳过。%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 was skipped %Ln time(s), from %2 to %3. %4</source>
        <translation>
            <numerusform>%2 至 %3 期间，%1被跳过 %Ln 次。%4</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing runs the schedules. Open the console, or start &quot;tidemark daemon&quot;.</source>
        <translation>当前没有程序执行调度。请打开控制台，或启动“tidemark daemon”。</translation>
    </message>
    <message>
        <source>This console runs the schedules, for as long as it is open.</source>
        <translation>调度由本控制台执行，关闭后即停止。</translation>
    </message>
    <message>
        <source>A console (process %1) has run the schedules since %2.</source>
        <translation>自 %2 起，调度由控制台（进程 %1）执行。</translation>
    </message>
    <message>
        <source>The daemon (process %1) has run the schedules since %2.</source>
        <translation>自 %2 起，调度由守护进程（进程 %1）执行。</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>告警中</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation>暂缓至 %1</translation>
    </message>
    <message>
        <source>Resolved %1</source>
        <translation>已于 %1 恢复</translation>
    </message>
    <message>
        <source>Alerts will arrive here.</source>
        <translation>告警将发送到这里。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; in %3</source>
        <translation>%1：%3 中的“%2”</translation>
    </message>
    <message>
        <source>Still open. %1: &quot;%2&quot; in %3</source>
        <translation>仍未恢复。%1：%3 中的“%2”</translation>
    </message>
    <message>
        <source>Resolved. %1: &quot;%2&quot; in %3</source>
        <translation>已恢复。%1：%3 中的“%2”</translation>
    </message>
    <message>
        <source>A test from %1</source>
        <translation>来自 %1 的测试消息</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Trying again at %1</source>
        <translation>将于 %1 重试</translation>
    </message>
    <message>
        <source>Never called</source>
        <translation>从未调用</translation>
    </message>
    <message>
        <source>Worked at %1</source>
        <translation>%1 调用成功</translation>
    </message>
    <message>
        <source>Failed at %1: %2</source>
        <translation>%1 调用失败：%2</translation>
    </message>
    <message>
        <source>only DingTalk and Feishu robots sign</source>
        <translation>只有钉钉和飞书机器人支持加签</translation>
    </message>
    <message>
        <source>is a secret; give it to &quot;tidemark channel secret&quot;, or in the console</source>
        <translation>属于密钥，请通过“tidemark channel secret”或控制台设置</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>WeCom robot</source>
        <translation>企业微信机器人</translation>
    </message>
    <message>
        <source>DingTalk robot</source>
        <translation>钉钉机器人</translation>
    </message>
    <message>
        <source>Feishu robot</source>
        <translation>飞书机器人</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Silent source</source>
        <translation>源系统无数据</translation>
    </message>
    <message>
        <source>Nothing written</source>
        <translation>无数据写入</translation>
    </message>
    <message>
        <source>Failed run</source>
        <translation>运行失败</translation>
    </message>
    <message>
        <source>Incomplete read</source>
        <translation>读取不完整</translation>
    </message>
    <message>
        <source>Missed run</source>
        <translation>错过运行</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Held rows</source>
        <translation>挂起的行</translation>
    </message>
    <message>
        <source>Refused rows</source>
        <translation>被拒的行</translation>
    </message>
    <message>
        <source>Rows set aside</source>
        <translation>搁置的行</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Lasting throttling</source>
        <translation>持续被限流</translation>
    </message>
    <message>
        <source>Refused credentials</source>
        <translation>凭据被拒</translation>
    </message>
    <message>
        <source>Unproven read</source>
        <translation>读取未证实</translation>
    </message>
    <message>
        <source>Unchanged source</source>
        <translation>源系统无变更</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; failed: %2</source>
        <translation>通知渠道“%1”发送失败：%2</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>数据中心</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Accepted: %1.</source>
        <translation>已接受：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be &quot;%2&quot;: %3.</source>
        <translation>“%1”可能就是“%2”：%3。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源系统</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Only at source</source>
        <translation>仅源系统有</translation>
    </message>
    <message>
        <source>Only in target</source>
        <translation>仅目标有</translation>
    </message>
    <message>
        <source>Only in file</source>
        <translation>仅文件有</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Renumbered</source>
        <translation>编码变更</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Only in hub</source>
        <translation>仅数据中心有</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>变动中</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Not pulled yet</source>
        <translation>尚未拉取</translation>
    </message>
    <message>
        <source>Missed by the window</source>
        <translation>被时间窗口漏掉</translation>
    </message>
    <message>
        <source>Deleted at the source</source>
        <translation>已在源系统删除</translation>
    </message>
    <message>
        <source>Disabled at the source</source>
        <translation>已在源系统禁用</translation>
    </message>
    <message>
        <source>Renumbered at the source</source>
        <translation>源系统编码变更</translation>
    </message>
    <message>
        <source>Changed at the source</source>
        <translation>已在源系统修改</translation>
    </message>
    <message>
        <source>Filtered out</source>
        <translation>已被过滤</translation>
    </message>
    <message>
        <source>Held by the mapping</source>
        <translation>映射时挂起</translation>
    </message>
    <message>
        <source>Waiting for delivery</source>
        <translation>等待推送</translation>
    </message>
    <message>
        <source>Refused by the target</source>
        <translation>被目标拒绝</translation>
    </message>
    <message>
        <source>No answer from the target</source>
        <translation>目标无响应</translation>
    </message>
    <message>
        <source>Skipped by a person</source>
        <translation>人工跳过</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>未关联</translation>
    </message>
    <message>
        <source>Changed downstream</source>
        <translation>已在下游修改</translation>
    </message>
    <message>
        <source>Created downstream only</source>
        <translation>仅在下游创建</translation>
    </message>
    <message>
        <source>the source and the target</source>
        <translation>源系统和目标</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>源系统</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 same, %2 different</source>
        <translation>%1 行一致，%2 行有差异</translation>
    </message>
    <message>
        <source>%1, %2 in flight</source>
        <translation>%1，%2 行变动中</translation>
    </message>
    <message>
        <source>%1, %2 accepted</source>
        <translation>%1，%2 行已接受</translation>
    </message>
    <message>
        <source>Not in hub</source>
        <translation>数据中心缺失</translation>
    </message>
    <message>
        <source>A newer comparison has taken the place of this one.</source>
        <translation>本次比对已被更新的比对取代。</translation>
    </message>
    <message numerus="yes">
        <source>The other side has %Ln row(s) that the hub has not delivered there. Adopt them, or a delivery may create them again.</source>
        <translation>
            <numerusform>对方有 %Ln 行不是由数据中心推送的。请认领这些行，否则推送时可能重复创建。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pull %Ln row(s) again, and deliver those that change.</source>
        <translation>
            <numerusform>重新拉取 %Ln 行，并推送其中有变更的行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pull %Ln row(s) again.</source>
        <translation>
            <numerusform>重新拉取 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) deleted in the hub, if the source still lacks them.</source>
        <translation>
            <numerusform>若源系统中仍不存在，则在数据中心将 %Ln 条记录标记为已删除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deletion brake holds %Ln deletion(s) until that number is confirmed.</source>
        <translation>
            <numerusform>删除保护已拦下 %Ln 条删除，确认该数量后才会放行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln record(s) to rows that the target has, of which %1 are equal and count as sent.</source>
        <translation>
            <numerusform>将 %Ln 条记录关联到目标已有的行，其中 %1 条内容一致，视为已推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to the target.</source>
        <translation>
            <numerusform>向目标推送 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target lacks %Ln delivered row(s). Check its list: the brake holds that many until the number is confirmed.</source>
        <translation>
            <numerusform>目标缺少 %Ln 行已推送的数据。请核对目标的列表：数量过多已触发保护，确认该数量后才会放行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln record(s) in doubt that the target may have, as a duplicate or under another code.</source>
        <translation>
            <numerusform>将 %Ln 条记录标为存疑，它们可能已以重复行或其他编码存在于目标中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln row(s) unsent until the partner suggested for each is accepted.</source>
        <translation>
            <numerusform>暂不推送 %Ln 行，待各自的建议配对被接受后再推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be linked without the target&apos;s ids. Pair their column with TARGET_ID.</source>
        <translation>
            <numerusform>缺少目标的 ID，%Ln 行无法关联。请将 ID 列与 TARGET_ID 配对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) can go only once they can be mapped.</source>
        <translation>
            <numerusform>%Ln 行须能完成映射后才可推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s) cannot be repaired from here. Mend the other side, or accept with a note.</source>
        <translation>
            <numerusform>%Ln 处差异无法在此修复。请在对方系统中修正，或填写备注后接受。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>无需任何操作。</translation>
    </message>
    <message numerus="yes">
        <source>The last comparison found %Ln difference(s).</source>
        <translation>
            <numerusform>上次比对发现 %Ln 处差异。</numerusform>
        </translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation>差异字段</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>must be an address such as https://erp.example.com</source>
        <translation>必须是形如 https://erp.example.com 的地址</translation>
    </message>
    <message>
        <source>must not hold a user, a password or a query</source>
        <translation>不能包含用户名、密码或查询参数</translation>
    </message>
    <message>
        <source>plain http:// sends secrets in clear; use https://, or set allow_http</source>
        <translation>http:// 会明文传输密钥；请改用 https://，或设置 allow_http</translation>
    </message>
    <message>
        <source>must be on one line</source>
        <translation>不能换行</translation>
    </message>
    <message>
        <source>name either the header or the query parameter that carries the key</source>
        <translation>请指定携带密钥的请求头或查询参数，二选一</translation>
    </message>
    <message>
        <source>is not a header&apos;s name</source>
        <translation>不是有效的请求头名称</translation>
    </message>
    <message>
        <source>must be postgresql://host:5432/database or mysql://host:3306/database</source>
        <translation>必须形如 postgresql://host:5432/database 或 mysql://host:3306/database</translation>
    </message>
    <message>
        <source>must be http://host:port or socks5://host:port, with no password</source>
        <translation>必须形如 http://host:port 或 socks5://host:port，且不含密码</translation>
    </message>
    <message>
        <source>must be one line of at most %1 characters</source>
        <translation>必须为单行，且不超过 %1 个字符</translation>
    </message>
    <message>
        <source>Kingdee allows %1 calls a minute, and may blacklist an app that keeps making more.</source>
        <translation>金蝶限制每分钟 %1 次调用，持续超限的应用可能被列入黑名单。</translation>
    </message>
    <message>
        <source>must be a variable&apos;s name: letters, digits and _</source>
        <translation>必须是变量名，只能包含字母、数字和 _</translation>
    </message>
    <message>
        <source>goes with &quot;unknown&quot;: &quot;default&quot;, and only with that</source>
        <translation>必须且只能与 &quot;unknown&quot;: &quot;default&quot; 一起使用</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>必须是用 { } 括起的对象</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>重复出现</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>必须是文本</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) change and will be sent again.</source>
        <translation>
            <numerusform>%Ln 条记录将变更并重新推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) change in the hub.</source>
        <translation>
            <numerusform>数据中心的 %Ln 条记录将变更。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held record(s) will be released.</source>
        <translation>
            <numerusform>%Ln 条记录将解除挂起。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be held.</source>
        <translation>
            <numerusform>%Ln 条记录将被挂起。</numerusform>
        </translation>
    </message>
    <message>
        <source>No record changes.</source>
        <translation>不影响任何记录。</translation>
    </message>
    <message>
        <source>its code changed from &quot;%1&quot; to &quot;%2&quot;, and the entry in %3 is still under the old one</source>
        <translation>编码已由“%1”变为“%2”，但 %3 中的条目仍在旧编码下</translation>
    </message>
    <message>
        <source>the entry for &quot;%1&quot; in %2 was made for another record that had this code</source>
        <translation>%2 中“%1”的条目是为曾使用该编码的另一条记录建立的</translation>
    </message>
    <message>
        <source>%1 has no entry for an empty value</source>
        <translation>%1 中没有空值对应的条目</translation>
    </message>
    <message>
        <source>%1 has no entry for &quot;%2&quot;</source>
        <translation>%1 中没有“%2”对应的条目</translation>
    </message>
    <message>
        <source>a field needs a name</source>
        <translation>字段必须有名称</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>“%1”既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lose its leading zeros as a number; the decimal filter drops them</source>
        <translation>“%1”转为数字会丢失前导零；如需去掉前导零，请用 decimal 过滤器</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>“%1”不是整数</translation>
    </message>
    <message>
        <source>is required, and is empty</source>
        <translation>为必填项，但值为空</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 不是列表</translation>
    </message>
    <message>
        <source>the source takes this time in milliseconds; in any other form the window is wrong, and a pull reads every row or none</source>
        <translation>源系统要求此时间以毫秒为单位；用其他格式会导致时间窗口出错，拉取时要么读出全部行，要么一行也读不到</translation>
    </message>
    <message>
        <source>Send milliseconds</source>
        <translation>改传毫秒</translation>
    </message>
    <message>
        <source>no page size is sent, so the source gives 10 rows a call where it could give %1</source>
        <translation>未传每页行数，源系统每次只返回 10 行，而实际可返回 %1 行</translation>
    </message>
    <message>
        <source>is left at 10 rows, so a read makes far more calls than it needs</source>
        <translation>仍为 10 行，读取时会产生大量不必要的调用</translation>
    </message>
    <message>
        <source>is above the source&apos;s cap, so every page is cut to %1 rows in silence</source>
        <translation>超过源系统上限，每页会被截断为 %1 行且没有任何提示</translation>
    </message>
    <message>
        <source>Ask for %1 rows a page</source>
        <translation>改为每页 %1 行</translation>
    </message>
    <message>
        <source>there is no key, so a changed row cannot be told from a new one; name the field that never changes</source>
        <translation>未指定键，无法区分变更行和新增行；请指定一个永不变化的字段</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; as the key</source>
        <translation>以“%1”为键</translation>
    </message>
    <message>
        <source>a POST to this Kingdee path saves a record; lists are read with GET</source>
        <translation>对此金蝶路径发 POST 会保存记录；读取列表应使用 GET</translation>
    </message>
    <message>
        <source>Use GET</source>
        <translation>改用 GET</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>未知的键；此处可用的键有 %1</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>必须是 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>必须是用 [ ] 括起的列表</translation>
    </message>
    <message numerus="yes">
        <source>Would send %Ln row(s): %1 to create, %2 to update, %3 to disable.</source>
        <translation>
            <numerusform>将推送 %Ln 行：新增 %1 行，更新 %2 行，禁用 %3 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln row(s) would stay held.</source>
        <translation>
            <numerusform>%1另有 %Ln 行将继续挂起。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be sent: %2</source>
        <translation>%1 无法推送：%2</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s). A row that changes goes again.</source>
        <translation>
            <numerusform>已跳过 %Ln 行。这些行再有变更时会重新推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as sent.</source>
        <translation>
            <numerusform>已将 %Ln 行标记为已推送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) will go with the next delivery.</source>
        <translation>
            <numerusform>%Ln 行将在下次推送时发出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Disabled in target</source>
        <translation>已在目标中禁用</translation>
    </message>
    <message>
        <source>Left in target</source>
        <translation>保留在目标中</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未推送</translation>
    </message>
    <message>
        <source>%1 v%2</source>
        <translation>%1 v%2</translation>
    </message>
    <message>
        <source>The rows of &quot;%1&quot; were delivered to %2, and its target is now %3.</source>
        <translation>“%1”的数据此前推送到 %2，而现在的目标是 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined twice</source>
        <translation>“%1”重复定义</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken</source>
        <translation>“%1”已被占用</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both take their secret from %3; give one of them a variable of its own</source>
        <translation>“%1”和“%2”都会从 %3 读取密钥；请为其中一个单独指定变量</translation>
    </message>
    <message>
        <source>format: %1 is newer than this Tidemark, which reads format %2.</source>
        <translation>format: %1 版本过新，当前 Tidemark 支持的格式版本为 %2。</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是 %1</translation>
    </message>
    <message>
        <source>there is no connection &quot;%1&quot;</source>
        <translation>连接“%1”不存在</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more difference(s)</source>
        <translation>
            <numerusform>另有 %Ln 处差异</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>must be a number from 0 up, such as 0.01</source>
        <translation>必须是不小于 0 的数字，如 0.01</translation>
    </message>
    <message>
        <source>must name fields</source>
        <translation>必须指定字段</translation>
    </message>
    <message>
        <source>ID in %1</source>
        <translation>%1 中的 ID</translation>
    </message>
    <message>
        <source>ID in %1 (%2)</source>
        <translation>%1 中的 ID（%2）</translation>
    </message>
    <message>
        <source>ID at source</source>
        <translation>源 ID</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>最近变更</translation>
    </message>
    <message>
        <source>Code at source</source>
        <translation>源编码</translation>
    </message>
    <message>
        <source>ID in hub</source>
        <translation>数据中心 ID</translation>
    </message>
    <message>
        <source>Request logs</source>
        <translation>请求日志</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>运行明细</translation>
    </message>
    <message>
        <source>Old versions</source>
        <translation>历史版本</translation>
    </message>
    <message>
        <source>The hub takes %1, of which %2 is free for new rows.</source>
        <translation>数据中心占用 %1，其中 %2 可供新数据复用。</translation>
    </message>
    <message>
        <source>Nothing is old enough to be pruned.</source>
        <translation>没有过期数据需要清理。</translation>
    </message>
    <message numerus="yes">
        <source>Pruned %Ln row(s), about %1.</source>
        <translation>
            <numerusform>已清理 %Ln 行，约 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pruning would remove %Ln row(s), about %1.</source>
        <translation>
            <numerusform>可清理 %Ln 行，约 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>永久</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史数据</translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation>保留期限</translation>
    </message>
    <message>
        <source>Older rows</source>
        <translation>过期行数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Read every row once. An init writes nothing to the target.</source>
        <translation>将所有行读取一遍。全量初始化不会向目标写入任何数据。</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 read %Ln row(s) at %2.</source>
        <translation>
            <numerusform>批次 %1 于 %2 读取了 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Batch %1 found no difference from %2, and no row to adopt.</source>
        <translation>批次 %1 与%2比对无差异，也没有待认领的行。</translation>
    </message>
    <message>
        <source>Batch %1 left differences (%2) and rows to adopt (%3). Settle them, and compare again.</source>
        <translation>批次 %1 仍有差异（%2）和待认领的行（%3）。请处理后重新比对。</translation>
    </message>
    <message>
        <source>Compare with the target or its export, and adopt the rows that it has, so that none is created twice.</source>
        <translation>与目标或其导出文件比对，并认领目标中已有的行，避免重复创建。</translation>
    </message>
    <message>
        <source>Compare the hub with the source.</source>
        <translation>比对数据中心与源系统。</translation>
    </message>
    <message>
        <source>%1 was confirmed at %2.</source>
        <translation>已于 %2 确认水位 %1。</translation>
    </message>
    <message>
        <source>Pulls will bring what changes after %1. Confirm that, or set it first.</source>
        <translation>增量拉取将获取 %1 之后的变更。请确认该水位，或先行调整。</translation>
    </message>
    <message>
        <source>The init sets it.</source>
        <translation>由全量初始化设定。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row had no unfinished read and no drift, up to %1.</source>
        <translation>
            <numerusform>截至 %1，已连续 %Ln 天没有未完成的读取，也没有偏差。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pull hourly for 3 to 5 days, with a comparison every night and no delivery.</source>
        <translation>每小时拉取一次，每晚比对，不推送，持续 3 至 5 天。</translation>
    </message>
    <message>
        <source>The pulls are clean. Reconcile or validate once, to show that they miss nothing.</source>
        <translation>拉取均正常。请执行一次对账或全量校验，以证实没有遗漏。</translation>
    </message>
    <message>
        <source>%1 of %2 days in a row with no unfinished read and no drift.</source>
        <translation>已连续 %1 天没有未完成的读取，也没有偏差（共需 %2 天）。</translation>
    </message>
    <message>
        <source>Not yet scheduled for production: %1.</source>
        <translation>尚未配置正式运行所需的调度：%1。</translation>
    </message>
    <message>
        <source>Its schedules are ready, and off.</source>
        <translation>调度已就绪，尚未开启。</translation>
    </message>
    <message>
        <source>Its schedules have been on since %1.</source>
        <translation>调度已于 %1 开启。</translation>
    </message>
    <message>
        <source>Skipped at %1: %2</source>
        <translation>已于 %1 跳过：%2</translation>
    </message>
    <message>
        <source>Full init, with writes off</source>
        <translation>全量初始化（不写目标）</translation>
    </message>
    <message>
        <source>Reconcile, and adopt</source>
        <translation>对账并认领</translation>
    </message>
    <message>
        <source>Confirm the starting watermark</source>
        <translation>确认起始水位</translation>
    </message>
    <message>
        <source>Trial at low frequency</source>
        <translation>低频试运行</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>正式运行</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>拉取次数</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>新增或变更</translation>
    </message>
    <message>
        <source>Unfinished reads</source>
        <translation>未完成的读取</translation>
    </message>
    <message>
        <source>Modification times</source>
        <translation>修改时间范围</translation>
    </message>
    <message>
        <source>must name a strategy that pulls its own records</source>
        <translation>必须指定一个自行拉取记录的方案</translation>
    </message>
    <message>
        <source>must be deliver or reconcile, since &quot;%1&quot; does the reading</source>
        <translation>必须是 deliver 或 reconcile，因为读取由“%1”负责</translation>
    </message>
    <message>
        <source>there is no dictionary &quot;%1&quot;</source>
        <translation>字典“%1”不存在</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no target and so no target ids; name the field to take, as in lookup:%1,name</source>
        <translation>“%1”没有目标，也就没有目标 ID；请指定要取的字段，如 lookup:%1,name</translation>
    </message>
    <message>
        <source>takes a mapped field that waits for this strategy&apos;s own; take the source&apos;s, as in source.%1</source>
        <translation>所取的映射字段又依赖本方案的映射结果；请改取源字段，如 source.%1</translation>
    </message>
    <message>
        <source>there is no strategy &quot;%1&quot;</source>
        <translation>方案“%1”不存在</translation>
    </message>
    <message>
        <source>mapped rows are stored, so a secret belongs in the target&apos;s request and not in a field</source>
        <translation>映射后的行会被保存，因此密钥应放在目标的请求中，不能放在字段里</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a REST API nor a database</source>
        <translation>“%1”既不是 REST API 也不是数据库</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used by: %2</source>
        <translation>“%1”正被以下方案使用：%2</translation>
    </message>
    <message>
        <source>Change or remove those strategies first.</source>
        <translation>请先修改或移除这些方案。</translation>
    </message>
    <message>
        <source>must be two values with a comma between them</source>
        <translation>必须是以逗号分隔的两个值</translation>
    </message>
    <message>
        <source>is compared as it is, and cannot hold a {{template}}</source>
        <translation>按原样比较，不能包含 {{template}}</translation>
    </message>
    <message>
        <source>must be a list of groups, each a list of clauses: [[{…}]]</source>
        <translation>必须是条件组的列表，每组又是条件的列表：[[{…}]]</translation>
    </message>
    <message>
        <source>outside the row filter</source>
        <translation>不满足行过滤条件</translation>
    </message>
    <message>
        <source>makes a cycle: %1</source>
        <translation>形成循环依赖：%1</translation>
    </message>
    <message>
        <source>Pull every quarter of an hour by day</source>
        <translation>白天每 15 分钟拉取</translation>
    </message>
    <message>
        <source>Pull at minutes 0, 16, 32 and 48 by day</source>
        <translation>白天每小时的第 0、16、32、48 分钟拉取</translation>
    </message>
    <message>
        <source>Pull every 5 minutes by day, from 08:02</source>
        <translation>白天自 08:02 起每 5 分钟拉取</translation>
    </message>
    <message>
        <source>Pull at midnight and noon</source>
        <translation>每天 0 点和 12 点拉取</translation>
    </message>
    <message>
        <source>Compensate every night</source>
        <translation>每晚补漏</translation>
    </message>
    <message>
        <source>Validate every Sunday</source>
        <translation>每周日全量校验</translation>
    </message>
    <message>
        <source>Deliver every 5 minutes</source>
        <translation>每 5 分钟推送</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>增量拉取</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>全量校验</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a zone such as Asia/Shanghai or UTC+08:00</source>
        <translation>“%1”不是有效的时区，应形如 Asia/Shanghai 或 UTC+08:00</translation>
    </message>
    <message>
        <source>only a compensation reads back a number of hours</source>
        <translation>只有补漏才能设置回溯小时数</translation>
    </message>
    <message>
        <source>only a reconciliation compares with a side</source>
        <translation>只有对账才能指定比对方</translation>
    </message>
    <message>
        <source>reads back %1 h, but up to %2 pass between its runs, so some changes are never read again</source>
        <translation>只回溯 %1 小时，而两次运行最长相隔 %2，部分变更永远不会被重读</translation>
    </message>
    <message>
        <source>Read back %1 h</source>
        <translation>回溯 %1 小时</translation>
    </message>
    <message>
        <source>it polls, and nothing reads the day again, so a change that the source shows later than the overlap is missed</source>
        <translation>只做增量轮询，之后不再重读当天数据；源系统中延迟出现的变更一旦超出重叠时长就会漏掉</translation>
    </message>
    <message>
        <source>Add a nightly compensation</source>
        <translation>添加每晚补漏</translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) a run, as often as every %1, which with this strategy&apos;s other schedules does not fit the connection&apos;s budget of %2 a minute</source>
        <translation>
            <numerusform>每次运行需调用 %Ln 次，最短间隔 %1，加上本方案的其他调度，将超出该连接每分钟 %2 次的调用配额</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) a run, as often as every %1, which does not fit the connection&apos;s budget of %2 a minute</source>
        <translation>
            <numerusform>每次运行需调用 %Ln 次，最短间隔 %1，将超出该连接每分钟 %2 次的调用配额</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, of which other strategies take %2</source>
        <translation>%1，其中 %2 次已被其他方案占用</translation>
    </message>
    <message>
        <source>Slow it to %1</source>
        <translation>降频为 %1</translation>
    </message>
    <message>
        <source>is the name of the parameter for the position too</source>
        <translation>与位置参数重名</translation>
    </message>
    <message>
        <source>DAYS_AGO_n cannot end a window, since the watermark would pass unread rows; use CURRENT_TIME</source>
        <translation>DAYS_AGO_n 不能作为时间窗口的终点，否则水位会越过未读的行；请使用 CURRENT_TIME</translation>
    </message>
    <message>
        <source>would store a secret in clear; use the connection&apos;s sign-in, or a secret variable</source>
        <translation>会以明文保存密钥；请使用连接的登录认证或密钥变量</translation>
    </message>
    <message>
        <source>must start with /, and follows the connection&apos;s address</source>
        <translation>必须以 / 开头，会拼接在连接地址之后</translation>
    </message>
    <message>
        <source>Nothing is mapped or delivered until this is corrected: %1</source>
        <translation>更正以下问题之前，不会映射或推送任何数据：%1</translation>
    </message>
    <message>
        <source>The last delivery stopped: %1</source>
        <translation>上次推送已中止：%1</translation>
    </message>
    <message>
        <source>Needs an init</source>
        <translation>待初始化</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要处理</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>No schedule</source>
        <translation>无调度</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Removing &quot;%1&quot; erases its runs and what it knows of its target. The records stay with &quot;%2&quot;.</source>
        <translation>移除“%1”会清除其运行记录及已知的目标状态。数据记录仍保留在“%2”中。</translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; erases its %Ln record(s), their history and its runs from the hub.</source>
        <translation>
            <numerusform>移除“%1”会从数据中心清除其 %Ln 条记录、记录的历史版本以及运行记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>“%1”不是有效的时间。</translation>
    </message>
    <message>
        <source>Write the year first, as in 2027-01-05 08:00 or 2027-01-05T00:00:00Z, or say &quot;3 days ago&quot;.</source>
        <translation>请以年份开头，如 2027-01-05 08:00 或 2027-01-05T00:00:00Z，也可以写 &quot;3 days ago&quot;。</translation>
    </message>
    <message>
        <source>The range must start in the past, and before it ends.</source>
        <translation>起始时间必须早于当前时间和结束时间。</translation>
    </message>
    <message>
        <source>%1 is in the future, so no pull has read up to it.</source>
        <translation>%1 是未来的时间，不可能已拉取到该时间。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>First pulled</source>
        <translation>首次拉取</translation>
    </message>
    <message>
        <source>Back at the source</source>
        <translation>在源系统中重新出现</translation>
    </message>
    <message>
        <source>Enabled at the source</source>
        <translation>在源系统中启用</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>在 %2 中%1：%3</translation>
    </message>
    <message>
        <source>Its id there is %1</source>
        <translation>在目标中的 ID 为 %1</translation>
    </message>
    <message>
        <source>Mapped by %1 from batch %2</source>
        <translation>由 %1 根据批次 %2 的数据映射</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，使用 %2</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>a REST connection has no presets; describe it as a custom API</source>
        <translation>REST 连接没有预设；请按自定义 API 配置</translation>
    </message>
    <message>
        <source>is missing, and no preset is named</source>
        <translation>缺失，且未指定预设</translation>
    </message>
    <message>
        <source>must be two different times of day, such as 22:00-06:00</source>
        <translation>必须是一天中两个不同的时刻，如 22:00-06:00</translation>
    </message>
    <message>
        <source>is a database, which can only be a target</source>
        <translation>是数据库，只能用作目标</translation>
    </message>
    <message>
        <source>is missing, and is needed to fetch details</source>
        <translation>缺失，获取详情需要此项</translation>
    </message>
    <message>
        <source>this source has no encrypted fields</source>
        <translation>此源系统没有加密字段</translation>
    </message>
    <message>
        <source>the newest time seen (LAST_SYNC_VALUE) needs source.modified, or fetch_details where the detail has a modification time</source>
        <translation>使用已读到的最新时间（LAST_SYNC_VALUE）需要设置 source.modified；若详情中带修改时间，也可设置 fetch_details</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes its records from &quot;%2&quot;, and reads no source of its own.</source>
        <translation>“%1”的记录来自“%2”，自身不读取源系统。</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot; for this.</source>
        <translation>请对“%1”执行此操作。</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>触发方式</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>源端计数</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>实收</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>耗时（毫秒）</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Set aside because</source>
        <translation>搁置原因</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>By hand: %1</source>
        <translation>手动：%1</translation>
    </message>
    <message>
        <source>Set at</source>
        <translation>设置时间</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>变更来源</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>is only for a batch, whose body has {{ROWS}}</source>
        <translation>仅适用于请求体含 {{ROWS}} 的批量推送</translation>
    </message>
    <message>
        <source>a new row has no TARGET_ID yet; put this path in the update request</source>
        <translation>新增的行还没有 TARGET_ID；请把此路径放在更新请求中</translation>
    </message>
    <message>
        <source>is missing: without it or an id, a refused row would pass for sent</source>
        <translation>缺失：既无此项又无 ID 时，被拒的行会被误判为已推送</translation>
    </message>
    <message>
        <source>is missing, and TARGET_ID needs it</source>
        <translation>缺失，TARGET_ID 需要此项</translation>
    </message>
    <message>
        <source>must have {{ROWS}} where a batch&apos;s rows go</source>
        <translation>必须用 {{ROWS}} 标出批量数据的位置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the mapped fields</source>
        <translation>“%1”不是已映射的字段</translation>
    </message>
    <message>
        <source>must either set columns or delete the row</source>
        <translation>必须在设置列值和删除该行之间二选一</translation>
    </message>
    <message>
        <source>needs the target to say how a row is disabled</source>
        <translation>需要在目标中配置行的禁用方式</translation>
    </message>
    <message>
        <source>must be keep or disable</source>
        <translation>必须是 keep 或 disable</translation>
    </message>
    <message>
        <source>&quot;secret&quot; is a name in capitals, digits and _, and never the value</source>
        <translation>&quot;secret&quot; 应填写由大写字母、数字和 _ 组成的名称，切勿填写密钥值</translation>
    </message>
    <message>
        <source>a name has letters, digits and _ only</source>
        <translation>名称只能包含字母、数字和 _</translation>
    </message>
    <message>
        <source>Tidemark has a variable of this name</source>
        <translation>与 Tidemark 内置变量重名</translation>
    </message>
    <message>
        <source>Deliver only %1</source>
        <translation>仅推送 %1</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下次运行</translation>
    </message>
    <message>
        <source>Runs after</source>
        <translation>前置方案</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末次</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>跳过原因</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>情况说明</translation>
    </message>
    <message>
        <source>Last call</source>
        <translation>上次调用</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>再次提醒</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Complete: the source was followed to its own end of the list.</source>
        <translation>已证实完整：已一直读到源系统给出的列表末尾。</translation>
    </message>
    <message>
        <source>Complete: the source counted no rows in this window.</source>
        <translation>已证实完整：源系统在此时间窗口内的计数为 0。</translation>
    </message>
    <message>
        <source>Complete: each slice matched the source&apos;s count, though the window&apos;s own was %1 at first.</source>
        <translation>已证实完整：各分片均与源系统的计数一致，不过整个时间窗口最初的计数为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Complete: the source counted %Ln row(s), and none is unaccounted for.</source>
        <translation>
            <numerusform>已证实完整：源系统计数 %Ln 行，无一遗漏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln more row(s) came or changed while it ran.</source>
        <translation>
            <numerusform>%1运行期间另有 %Ln 行新增或变更。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln slice(s) had to be read again to show it.</source>
        <translation>
            <numerusform>%1为此重读了 %Ln 个分片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) sent</source>
        <translation>
            <numerusform>已推送 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 held</source>
        <translation>%1，挂起 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation>%1，失败 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 waiting</source>
        <translation>%1，待推送 %2 行</translation>
    </message>
    <message>
        <source>Still sending.</source>
        <translation>仍在推送。</translation>
    </message>
    <message>
        <source>It stopped before the end. No row is lost: the next delivery goes on from here.</source>
        <translation>推送中途停止。数据不会丢失，下次推送将从此处继续。</translation>
    </message>
    <message>
        <source>When it ended, the target had accepted every row that it was owed.</source>
        <translation>结束时，所有应推送的行均已被目标接收。</translation>
    </message>
    <message>
        <source>Still repairing.</source>
        <translation>仍在修复。</translation>
    </message>
    <message>
        <source>Still comparing.</source>
        <translation>仍在比对。</translation>
    </message>
    <message>
        <source>It stopped before the end. What it had mended is stored.</source>
        <translation>修复中途停止，已修复的内容已保存。</translation>
    </message>
    <message>
        <source>It stopped before the end, so it says nothing about any row.</source>
        <translation>比对中途停止，无法对任何行给出结论。</translation>
    </message>
    <message>
        <source>Unproven: %1</source>
        <translation>未证实：%1</translation>
    </message>
    <message>
        <source>The hub is mended. Rows that the target needs go in a delivery of their own.</source>
        <translation>数据中心已修复。目标所需的行将另行推送。</translation>
    </message>
    <message numerus="yes">
        <source>Every side was read whole, and %Ln row(s) were compared.</source>
        <translation>
            <numerusform>各方数据均已完整读取，共比对 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kingdee YXC</source>
        <translation>金蝶云·星辰</translation>
    </message>
    <message>
        <source>Kingdee Cloud Galaxy</source>
        <translation>金蝶云·星空</translation>
    </message>
    <message>
        <source>REST API</source>
        <translation>REST API</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>全量校验</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Unproven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>已证实完整</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>已拆分</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>已重读</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>缺行</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Catch-up</source>
        <translation>补跑</translation>
    </message>
    <message>
        <source>After a pull</source>
        <translation>拉取后</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>No time filter</source>
        <translation>不限时间</translation>
    </message>
    <message>
        <source>All before %1</source>
        <translation>%1 之前的全部</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Missing at source</source>
        <translation>源系统中缺失</translation>
    </message>
    <message>
        <source>%1, undated</source>
        <translation>%1，无时间戳</translation>
    </message>
    <message>
        <source>%1, shared code</source>
        <translation>%1，编码重复</translation>
    </message>
    <message>
        <source>%1, batch %2: deleted</source>
        <translation>%1，批次 %2：已删除</translation>
    </message>
    <message>
        <source>%1, batch %2: disabled</source>
        <translation>%1，批次 %2：已禁用</translation>
    </message>
    <message>
        <source>%1, batch %2</source>
        <translation>%1，批次 %2</translation>
    </message>
    <message>
        <source>Version %1, saved %2</source>
        <translation>版本 %1，保存于 %2</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已证实完整</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已推送</translation>
    </message>
    <message>
        <source>In agreement</source>
        <translation>一致</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln 处差异</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) to mend: %1 pulled, %2 deleted</source>
        <translation>
            <numerusform>需修复 %Ln 行：已拉取 %1 行，已删除 %2 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s): %1 new, %2 changed</source>
        <translation>
            <numerusform>%Ln 行：新增 %1 行，变更 %2 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 set aside</source>
        <translation>%1，搁置 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 deleted</source>
        <translation>%1，删除 %2 行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 / %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，剩余 %2</translation>
    </message>
    <message>
        <source>The source or its connection has changed since the last full init, so older rows may be unread. Run a full init.</source>
        <translation>上次全量初始化后，源系统或其连接已变更，较早的行可能尚未读取。请执行全量初始化。</translation>
    </message>
    <message numerus="yes">
        <source>The source no longer has %Ln row(s). The deletion brake keeps them live until that number is confirmed.</source>
        <translation>
            <numerusform>有 %Ln 行在源系统中已不存在。删除保护已生效，确认该数量之前，这些行仍保持有效。</numerusform>
        </translation>
    </message>
    <message>
        <source>No run has read the rows last modified before %1.</source>
        <translation>最后修改时间早于 %1 的行尚未被读取过。</translation>
    </message>
    <message>
        <source>No run has read the rows last modified from %1 to %2.</source>
        <translation>最后修改时间在 %1 至 %2 之间的行尚未被读取过。</translation>
    </message>
    <message numerus="yes">
        <source>Set aside for want of a usable key: %Ln row(s).</source>
        <translation>
            <numerusform>%Ln 行因缺少可用的键被搁置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Incomplete: %1 The rows that arrived are stored, and the watermark has not passed the rest.</source>
        <translation>不完整：%1已收到的行均已保存，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>Still reading; the verdict comes at the end.</source>
        <translation>仍在读取，结束后给出结论。</translation>
    </message>
    <message>
        <source>Failed before the read was whole. The rows that arrived are stored, and the watermark has not passed the rest.</source>
        <translation>尚未读完即失败。已收到的行均已保存，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>Cancelled. The rows that arrived are stored, and the watermark has not passed the rest.</source>
        <translation>已取消。已收到的行均已保存，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>Interrupted: its program ended or could not write. What it had stored is intact, and the watermark has not passed the rest.</source>
        <translation>已中断：程序退出或无法写入。已保存的数据完好，水位未越过其余的行。</translation>
    </message>
    <message>
        <source>%1: %2, in %3.
%4</source>
        <translation>%1：%2，耗时 %3。
%4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be mapped yet.</source>
        <translation>
            <numerusform>%Ln 行暂时无法映射。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target has refused or not answered %Ln row(s).</source>
        <translation>
            <numerusform>有 %Ln 行被目标拒绝或未得到响应。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1失败：%2</translation>
    </message>
    <message>
        <source>%1 was interrupted, since its program ended.</source>
        <translation>%1因程序退出而中断。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a query of a web API.</source>
        <translation>“%1”不是 Web API 查询。</translation>
    </message>
    <message>
        <source>Import the source&apos;s action, alone or as {&quot;source&quot;: …, &quot;target&quot;: …}.</source>
        <translation>请导入源系统的动作，可单独导入，也可写成 {&quot;source&quot;: …, &quot;target&quot;: …}。</translation>
    </message>
    <message>
        <source>A strategy reads a web API.</source>
        <translation>方案需要从 Web API 读取数据。</translation>
    </message>
    <message>
        <source>It is given twice, and the first is used.</source>
        <translation>重复出现，以第一个为准。</translation>
    </message>
    <message>
        <source>A row with a known id always updates its record.</source>
        <translation>ID 已存在的行始终更新对应记录。</translation>
    </message>
    <message>
        <source>Rows are stored whole, so no model of them is needed.</source>
        <translation>整行原样保存，无需建模。</translation>
    </message>
    <message>
        <source>It is not sent, so more rows may be read: %1.</source>
        <translation>不发送此项，因此可能读到更多的行：%1。</translation>
    </message>
    <message>
        <source>Sent as %1.</source>
        <translation>以 %1 发送。</translation>
    </message>
    <message>
        <source>%1 rows a page, not %2: a larger page is cut in silence.</source>
        <translation>每页 %1 行，而非 %2 行：超出部分会被截断且没有任何提示。</translation>
    </message>
    <message>
        <source>%1 rows a page, not %2: small pages spend calls, and rows slip between them.</source>
        <translation>每页 %1 行，而非 %2 行：分页过小既浪费调用次数，翻页时也容易漏行。</translation>
    </message>
    <message>
        <source>%1 rows a page.</source>
        <translation>每页 %1 行。</translation>
    </message>
    <message>
        <source>Taken from each row&apos;s %1.</source>
        <translation>取自每行的 %1。</translation>
    </message>
    <message>
        <source>It does not name one field of a row.</source>
        <translation>未指向行中的单个字段。</translation>
    </message>
    <message>
        <source>The shape of this API&apos;s replies is already known.</source>
        <translation>此 API 的响应结构已知。</translation>
    </message>
    <message>
        <source>The connection writes this header itself.</source>
        <translation>此请求头由连接自动填写。</translation>
    </message>
    <message>
        <source>It cannot be sent as a header.</source>
        <translation>无法作为请求头发送。</translation>
    </message>
    <message>
        <source>Place %1 in the run order.</source>
        <translation>运行顺序为第 %1 位。</translation>
    </message>
    <message>
        <source>It is not a place in the run order.</source>
        <translation>不是有效的运行序号。</translation>
    </message>
    <message>
        <source>The strategy&apos;s name, unless another is given.</source>
        <translation>用作方案名称，除非另行指定。</translation>
    </message>
    <message>
        <source>The list holds no definition.</source>
        <translation>列表中没有任何定义。</translation>
    </message>
    <message>
        <source>definition %1: %2</source>
        <translation>定义 %1：%2</translation>
    </message>
    <message>
        <source>A credential is never stored in a strategy. The connection signs in with its own secret.</source>
        <translation>方案中从不保存凭据。连接使用自己的密钥登录。</translation>
    </message>
    <message>
        <source>A list of fields was expected here.</source>
        <translation>此处应为字段列表。</translation>
    </message>
    <message>
        <source>This item names no field.</source>
        <translation>此项未指定字段。</translation>
    </message>
    <message>
        <source>Tidemark has no use for this key.</source>
        <translation>Tidemark 用不到此键。</translation>
    </message>
    <message>
        <source>Holds the fields under it.</source>
        <translation>用于容纳其下级字段。</translation>
    </message>
    <message>
        <source>The fields under it are sent instead.</source>
        <translation>改为发送其下级字段。</translation>
    </message>
    <message>
        <source>This parser is not known, so the value is sent as written.</source>
        <translation>无法识别此解析器，值将按原样发送。</translation>
    </message>
    <message>
        <source>The fields&apos; %1 only describe them in Qeasy&apos;s forms.</source>
        <translation>字段的 %1 仅用于轻易云表单中的说明。</translation>
    </message>
    <message>
        <source>It is neither a parameter of this query nor a field of a form.</source>
        <translation>既不是此查询的参数，也不是表单的字段。</translation>
    </message>
    <message>
        <source>Read as the field %1.</source>
        <translation>作为字段 %1 读取。</translation>
    </message>
    <message>
        <source>Every row is read, in the order of its key, so that edits cannot shift the pages.</source>
        <translation>按键的顺序读取所有行，避免数据修改导致分页错位。</translation>
    </message>
    <message>
        <source>Rows are told apart by %1, which never changes or repeats.</source>
        <translation>以 %1 区分各行，该字段不会变化，也不会重复。</translation>
    </message>
    <message>
        <source>must name the one field that tells rows apart</source>
        <translation>必须指定一个能唯一标识行的字段</translation>
    </message>
    <message>
        <source>A query of a Galaxy form.</source>
        <translation>金蝶云·星空表单查询。</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot;, with its window, paging and reading of disabled rows.</source>
        <translation>使用预设“%1”，包括其时间窗口、分页及禁用行的读取方式。</translation>
    </message>
    <message>
        <source>The fields that the definition names are read, with those that the strategy needs.</source>
        <translation>读取定义中列出的字段，以及方案所需的字段。</translation>
    </message>
    <message>
        <source>The window is on %1, closed at both ends.</source>
        <translation>时间窗口基于 %1，两端均有边界。</translation>
    </message>
    <message>
        <source>The window is on %1, not %2, so that later edits are seen.</source>
        <translation>时间窗口基于 %1 而非 %2，以便读到后续的修改。</translation>
    </message>
    <message>
        <source>Enabled and disabled rows are read, or a disabling would never be seen.</source>
        <translation>启用和禁用的行都会读取，否则无法发现禁用操作。</translation>
    </message>
    <message>
        <source>Text was expected here.</source>
        <translation>此处应为文本。</translation>
    </message>
    <message>
        <source>It is not mapped, so rows lack it: %1.</source>
        <translation>未映射，行中将不含此字段：%1。</translation>
    </message>
    <message>
        <source>Mapped as %1, taking %2 for the source&apos;s list of lines.</source>
        <translation>映射为 %1，并将 %2 视为源数据的明细行列表。</translation>
    </message>
    <message>
        <source>Mapped as %1. A row whose lookup finds nothing waits, and is not sent without it.</source>
        <translation>映射为 %1。关联查找无结果的行将等待，不会缺少该值就推送。</translation>
    </message>
    <message>
        <source>Mapped as %1.</source>
        <translation>映射为 %1。</translation>
    </message>
    <message>
        <source>%1 belongs to an outer list of lines</source>
        <translation>%1 属于外层的明细行列表</translation>
    </message>
    <message>
        <source>%1 changes with every run, and a mapped row depends on its record alone</source>
        <translation>%1 每次运行都会变化，而映射结果只能取决于记录本身</translation>
    </message>
    <message>
        <source>there is no strategy with the name or the id &quot;%1&quot; to look into</source>
        <translation>没有名称或 ID 为“%1”的方案可供关联查找</translation>
    </message>
    <message>
        <source>_function is not run here</source>
        <translation>此处不执行 _function</translation>
    </message>
    <message>
        <source>its parser works only on a constant here</source>
        <translation>其解析器在此处只能用于常量</translation>
    </message>
    <message>
        <source>No row filter is made of it, so every row passes: %1.</source>
        <translation>未据此生成行过滤，所有行都会通过：%1。</translation>
    </message>
    <message>
        <source>The row filter. A row outside it is kept in the hub, and is not sent.</source>
        <translation>用作行过滤。不满足条件的行保留在数据中心，但不推送。</translation>
    </message>
    <message>
        <source>The definition needs a %1 connection, and there is none.</source>
        <translation>此定义需要 %1 连接，但目前没有。</translation>
    </message>
    <message>
        <source>Add one first.</source>
        <translation>请先添加。</translation>
    </message>
    <message>
        <source>There are several %1 connections.</source>
        <translation>存在多个 %1 连接。</translation>
    </message>
    <message>
        <source>Choose the connection: %1.</source>
        <translation>请选择连接：%1。</translation>
    </message>
    <message>
        <source>There is no %1 connection &quot;%2&quot;.</source>
        <translation>%1 连接“%2”不存在。</translation>
    </message>
    <message>
        <source>The definition does not say, so the strategy keeps what it has.</source>
        <translation>定义中未指定，方案保留现有设置。</translation>
    </message>
    <message>
        <source>There is already a strategy &quot;%1&quot;, which was not imported from this API and connection.</source>
        <translation>方案“%1”已存在，且不是从此 API 和连接导入的。</translation>
    </message>
    <message>
        <source>Choose another name, or remove that strategy first.</source>
        <translation>请换一个名称，或先移除该方案。</translation>
    </message>
    <message>
        <source>Named &quot;%1&quot;, since &quot;%2&quot; is another strategy.</source>
        <translation>“%2”已被其他方案占用，因此命名为“%1”。</translation>
    </message>
    <message>
        <source>Update of &quot;%1&quot; on &quot;%2&quot;</source>
        <translation>更新方案“%1”（连接“%2”）</translation>
    </message>
    <message>
        <source>New strategy &quot;%1&quot; on &quot;%2&quot;</source>
        <translation>新建方案“%1”（连接“%2”）</translation>
    </message>
    <message numerus="yes">
        <source>One name cannot serve %Ln definition(s).</source>
        <translation>
            <numerusform>%Ln 个定义不能共用一个名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave the name out, or write a &quot;name&quot; beside each &quot;source&quot;.</source>
        <translation>请不要指定名称，或在每个 &quot;source&quot; 旁各写一个 &quot;name&quot;。</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Kept, not applied</source>
        <translation>已保留，未生效</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>The next cursor is taken to be at %1. Check this: if it is not, only the first page is read.</source>
        <translation>推定下一页游标位于 %1。请核实：如果不对，将只能读到第一页。</translation>
    </message>
    <message>
        <source>Every page is read, counting from %1.</source>
        <translation>读取所有分页，从 %1 开始计数。</translation>
    </message>
    <message>
        <source>No field looks like a page number, offset or cursor, so one call is taken to list every row.</source>
        <translation>未发现类似页码、偏移量或游标的字段，推定一次调用即返回所有行。</translation>
    </message>
    <message>
        <source>A reply is good when %1 is %2.</source>
        <translation>%1 为 %2 时视为响应成功。</translation>
    </message>
    <message>
        <source>The rows are at %1.</source>
        <translation>数据行位于 %1。</translation>
    </message>
    <message>
        <source>The count of rows is at %1.</source>
        <translation>总行数位于 %1。</translation>
    </message>
    <message>
        <source>The definition does not say what success looks like, so any reply with a list of rows counts.</source>
        <translation>定义中未指定成功条件，响应只要带有行列表即视为成功。</translation>
    </message>
    <message>
        <source>The definition does not say where the rows are; data.list is tried. If that is wrong, the first run fails and says where it found a list.</source>
        <translation>定义中未指定数据行的位置，将尝试 data.list。如果不对，首次运行会失败，并提示在何处发现了列表。</translation>
    </message>
    <message>
        <source>The definition does not say where the count of rows is; data.total is tried. If that is wrong, the first run fails.</source>
        <translation>定义中未指定总行数的位置，将尝试 data.total。如果不对，首次运行会失败。</translation>
    </message>
    <message>
        <source>The definition names no count of rows, without which a run cannot prove that it read them all.</source>
        <translation>定义中未指定总行数，运行时无法证实已读取所有行。</translation>
    </message>
    <message>
        <source>The path %1 is called, at the connection&apos;s address.</source>
        <translation>调用连接地址下的路径 %1。</translation>
    </message>
    <message>
        <source>No schedule is made of it: %1</source>
        <translation>未据此生成调度：%1</translation>
    </message>
    <message>
        <source>The compensation at %1 covers this too.</source>
        <translation>按 %1 执行的补漏已涵盖此项。</translation>
    </message>
    <message>
        <source>%1, at %2.</source>
        <translation>%1，按 %2 执行。</translation>
    </message>
    <message>
        <source>%1 A schedule has no seconds.</source>
        <translation>%1调度不支持秒。</translation>
    </message>
    <message>
        <source>A pull</source>
        <translation>增量拉取</translation>
    </message>
    <message>
        <source>It has no crontab that can be read, so no compensation is made of it.</source>
        <translation>没有可解析的 crontab，因此未生成补漏。</translation>
    </message>
    <message numerus="yes">
        <source>The compensation reads back %Ln hour(s).</source>
        <translation>
            <numerusform>补漏回溯 %Ln 小时。</numerusform>
        </translation>
    </message>
    <message>
        <source>The compensation reads up to the present.</source>
        <translation>补漏读取到当前时间为止。</translation>
    </message>
    <message>
        <source>A compensation sends the strategy&apos;s own parameters.</source>
        <translation>补漏使用方案自身的参数。</translation>
    </message>
    <message>
        <source>No DAYS_AGO_n says how far back to read, so a day is taken.</source>
        <translation>没有 DAYS_AGO_n 指明回溯多久，按一天处理。</translation>
    </message>
    <message>
        <source>A compensation</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>A delivery</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>The rows land in the hub only.</source>
        <translation>数据只写入数据中心。</translation>
    </message>
    <message>
        <source>This target writes nothing.</source>
        <translation>此目标不写入任何数据。</translation>
    </message>
    <message>
        <source>A compensation of the last day</source>
        <translation>对最近一天补漏</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the path of a plain REST API</source>
        <translation>“%1”不是普通 REST API 的路径</translation>
    </message>
    <message>
        <source>no one REST connection fits it; import again and name the target&apos;s connection</source>
        <translation>无法确定唯一匹配的 REST 连接；请重新导入并指定目标连接</translation>
    </message>
    <message>
        <source>The definition does not say what success looks like, so any HTTP 2xx counts. If the target refuses rows inside such a reply, say how on the Target tab.</source>
        <translation>定义中未指定成功条件，任何 HTTP 2xx 均视为成功。如果目标会在这类响应中拒绝数据，请在“目标”选项卡中设置判断方式。</translation>
    </message>
    <message>
        <source>A row that is disabled at the source is not sent.</source>
        <translation>在源系统中已禁用的行不推送。</translation>
    </message>
    <message>
        <source>Rows are delivered to %1 on &quot;%2&quot;.</source>
        <translation>数据推送到“%2”的 %1。</translation>
    </message>
    <message>
        <source>A delivery has no need of it.</source>
        <translation>推送不需要此项。</translation>
    </message>
    <message>
        <source>Say on the Target tab where the reply has the id.</source>
        <translation>请在“目标”选项卡中指定 ID 在响应中的位置。</translation>
    </message>
    <message>
        <source>It is not sent; an envelope is set on the Target tab.</source>
        <translation>不发送此项；请求的外层结构在“目标”选项卡中设置。</translation>
    </message>
    <message>
        <source>rows are not written with %1</source>
        <translation>不能用 %1 写入数据</translation>
    </message>
    <message>
        <source>its request has no field to send</source>
        <translation>其请求中没有可发送的字段</translation>
    </message>
    <message>
        <source>No target is made of it: %1.</source>
        <translation>未据此生成目标：%1。</translation>
    </message>
    <message>
        <source>LAST_SYNC_TIME is used, since the definition does not say which field of a row LAST_SYNC_VALUE comes from.</source>
        <translation>定义中未指明 LAST_SYNC_VALUE 取自行中的哪个字段，因此改用 LAST_SYNC_TIME。</translation>
    </message>
    <message numerus="yes">
        <source>%1 became LAST_SYNC_TIME with an overlap of %Ln day(s), so that a longer pause loses no rows.</source>
        <translation>
            <numerusform>%1 已改为 LAST_SYNC_TIME 并重叠 %Ln 天，这样即使暂停更久也不会漏行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The window ends at CURRENT_TIME, or the watermark would pass unread rows.</source>
        <translation>时间窗口以 CURRENT_TIME 为终点，否则水位会越过未读的行。</translation>
    </message>
    <message>
        <source>_findCollection is not run here</source>
        <translation>此处不执行 _findCollection</translation>
    </message>
    <message>
        <source>LAST_SYNC_VALUE can only be a time here</source>
        <translation>LAST_SYNC_VALUE 在此处只能是时间</translation>
    </message>
    <message>
        <source>Sent as %1: Kingdee takes the window in milliseconds, and with anything else it lists the wrong rows.</source>
        <translation>以 %1 发送：金蝶要求时间窗口以毫秒为单位，否则返回的数据不正确。</translation>
    </message>
    <message>
        <source>Enabled and disabled rows are read.</source>
        <translation>启用和禁用的行都会读取。</translation>
    </message>
    <message>
        <source>The window is on the modification time instead, so that later edits are seen.</source>
        <translation>时间窗口改为基于修改时间，以便读到后续的修改。</translation>
    </message>
    <message>
        <source>No preset knows this path. It is taken to page and reply as Kingdee&apos;s other lists do; check whether it hides disabled rows.</source>
        <translation>此路径没有对应的预设。推定其分页和响应与金蝶的其他列表相同；请核实它是否会隐藏已禁用的行。</translation>
    </message>
    <message>
        <source>GET is used: a POST to a Kingdee list path saves a record.</source>
        <translation>使用 GET：对金蝶的列表路径发 POST 会保存记录。</translation>
    </message>
    <message>
        <source>Disabled rows are read too. Kingdee hides them unless it is asked, so a disabling would never be seen.</source>
        <translation>已禁用的行也会读取。金蝶默认不返回这些行，不读取就无法发现禁用操作。</translation>
    </message>
    <message>
        <source>Comparing the rows.</source>
        <translation>正在比对数据。</translation>
    </message>
    <message>
        <source>Reading %1.</source>
        <translation>正在读取 %1。</translation>
    </message>
    <message>
        <source>No column goes with these fields, so they are not compared: %1</source>
        <translation>以下字段没有对应的列，不参与比对：%1</translation>
    </message>
    <message>
        <source>The strategy has had no full init.</source>
        <translation>此方案尚未执行全量初始化。</translation>
    </message>
    <message>
        <source>It has no modification time, so no pull can see it.</source>
        <translation>该行没有修改时间，增量拉取读不到它。</translation>
    </message>
    <message>
        <source>The next pull, from %1, will bring it.</source>
        <translation>下次拉取从 %1 开始，会读到该行。</translation>
    </message>
    <message>
        <source>It is dated %1, in the future.</source>
        <translation>其时间戳为 %1，是未来的时间。</translation>
    </message>
    <message>
        <source>It is dated %1, and pulls have moved on to %2.</source>
        <translation>其时间戳为 %1，而拉取已推进到 %2。</translation>
    </message>
    <message>
        <source>The source dates it before %1, where pulls have already been.</source>
        <translation>它在源系统中的时间戳早于 %1，而拉取已越过该时间。</translation>
    </message>
    <message>
        <source>Batch %1 brought that on %2.</source>
        <translation>该变更由批次 %1 于 %2 读入。</translation>
    </message>
    <message>
        <source>It is outside the strategy&apos;s row filter.</source>
        <translation>该行不满足方案的行过滤条件。</translation>
    </message>
    <message>
        <source>batch %1, on %2</source>
        <translation>批次 %1（%2）</translation>
    </message>
    <message>
        <source>The file was saved before the row was last delivered, in %1.</source>
        <translation>该行最近一次推送是在%1，而文件保存于此前。</translation>
    </message>
    <message>
        <source>Several rows have this key. The hub delivered one, in %1.</source>
        <translation>有多行使用此键，其中一行由数据中心在%1推送。</translation>
    </message>
    <message>
        <source>The target accepted the hub&apos;s state in %1, and has another now.</source>
        <translation>目标曾在%1接收了数据中心的数据，但现在已不一致。</translation>
    </message>
    <message>
        <source>The target accepted the row in %1, and what was read of it lacks the row.</source>
        <translation>目标曾在%1接收了该行，但从目标读到的数据中没有它。</translation>
    </message>
    <message>
        <source>Two reads of the source lack it. The hub has it from batch %1.</source>
        <translation>两次读取源系统均未见该行。数据中心的这条记录来自批次 %1。</translation>
    </message>
    <message>
        <source>Its code was &quot;%1&quot;. %2</source>
        <translation>原编码为“%1”。%2</translation>
    </message>
    <message>
        <source>The target has it, and the hub does not know it there.</source>
        <translation>目标中已有该行，但数据中心尚未与之关联。</translation>
    </message>
    <message>
        <source>The hub delivered it under another id, %1.</source>
        <translation>数据中心推送该行时对应的是另一个 ID：%1。</translation>
    </message>
    <message>
        <source>The other side has what the source had until batch %1, on %2.</source>
        <translation>对方的数据是源系统在批次 %1（%2）之前的旧值。</translation>
    </message>
    <message>
        <source>The hub has had it since batch %1.</source>
        <translation>数据中心自批次 %1 起已有该数据。</translation>
    </message>
    <message>
        <source>It is not wanted downstream: %1.</source>
        <translation>下游不需要该行：%1。</translation>
    </message>
    <message>
        <source>%1 %2: %3 → %4.</source>
        <translation>%1%2：%3 → %4。</translation>
    </message>
    <message>
        <source>%1 The target has it disabled.</source>
        <translation>%1该行在目标中已禁用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had this code until batch %2, on %3.</source>
        <translation>“%1”在批次 %2（%3）之前使用此编码。</translation>
    </message>
    <message>
        <source>Another row there has the same key.</source>
        <translation>对方另有一行的键与之相同。</translation>
    </message>
    <message>
        <source>No record of the hub has its key or its id.</source>
        <translation>数据中心没有键或 ID 与之相同的记录。</translation>
    </message>
    <message>
        <source>that was its code before</source>
        <translation>这是它以前的编码</translation>
    </message>
    <message>
        <source>they differ only in leading zeros</source>
        <translation>两者仅前导零不同</translation>
    </message>
    <message>
        <source>they differ only in spaces, case or width</source>
        <translation>两者仅空格、大小写或全半角不同</translation>
    </message>
    <message>
        <source>they have the same name</source>
        <translation>两者名称相同</translation>
    </message>
    <message>
        <source>Choose a key, or pair a column with a field by hand. The columns are %1, and the fields %2.</source>
        <translation>请选择键，或手动将列与字段配对。现有的列：%1；字段：%2。</translation>
    </message>
    <message>
        <source>No field is known to hold the code by which rows pair.</source>
        <translation>无法确定用于配对的编码在哪个字段。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not on both sides.</source>
        <translation>键“%1”并非双方都有。</translation>
    </message>
    <message>
        <source>Several columns are named &quot;%1&quot;.</source>
        <translation>有多列都名为“%1”。</translation>
    </message>
    <message>
        <source>Rename or remove all but one.</source>
        <translation>请只保留一列，其余重命名或删除。</translation>
    </message>
    <message>
        <source>Nothing was sent: the target had an equal row, which was adopted.</source>
        <translation>未推送：目标中已有相同的行，已认领。</translation>
    </message>
    <message>
        <source>Nothing was sent: the target had a row for it, which was linked.</source>
        <translation>未推送：目标中已有对应的行，已关联。</translation>
    </message>
    <message>
        <source>Nothing was sent: the target may have it already, as a duplicate or under another code.</source>
        <translation>未推送：目标中可能已有该行，或为重复行，或使用了其他编码。</translation>
    </message>
    <message>
        <source>Repair from that one.</source>
        <translation>请基于那次比对修复。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 is the file that was compared, and is not overwritten.</source>
        <translation>%1 是参与比对的文件，不能覆盖。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln row(s) with no usable key, which cannot be compared.</source>
        <translation>
            <numerusform>“%1”有 %Ln 行缺少可用的键，无法比对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading &quot;%1&quot; again, to be sure of the rows that it lacks.</source>
        <translation>正在重读“%1”，以确认其缺少的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read whole. %2</source>
        <translation>未能完整读取“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have rows that were not read. %2</source>
        <translation>“%1”可能还有未读到的行。%2</translation>
    </message>
    <message>
        <source>Busy ledger</source>
        <translation>账套繁忙</translation>
    </message>
    <message>
        <source>Unstable order</source>
        <translation>排序不稳定</translation>
    </message>
    <message>
        <source>Small pages</source>
        <translation>分页缩水</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>限流</translation>
    </message>
    <message>
        <source>Server errors</source>
        <translation>服务器错误</translation>
    </message>
    <message>
        <source>Cut replies</source>
        <translation>响应截断</translation>
    </message>
    <message>
        <source>Expiring tokens</source>
        <translation>令牌提前过期</translation>
    </message>
    <message>
        <source>Slow replies</source>
        <translation>响应缓慢</translation>
    </message>
    <message>
        <source>Clock behind</source>
        <translation>时钟偏慢</translation>
    </message>
    <message>
        <source>Dirty rows</source>
        <translation>脏数据</translation>
    </message>
    <message>
        <source>Ignored window</source>
        <translation>忽略时间窗口</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>New customer type</source>
        <translation>新增客户类型</translation>
    </message>
    <message>
        <source>Target down</source>
        <translation>目标宕机</translation>
    </message>
    <message>
        <source>People edit rows while they are being read, so the other rows slide from page to page.</source>
        <translation>读取期间有人在修改数据，导致其他行在分页之间移位。</translation>
    </message>
    <message>
        <source>Rows with the same name come in a different order on every call.</source>
        <translation>同名的行每次调用返回的顺序都不同。</translation>
    </message>
    <message>
        <source>A page holds at most 40 rows, however many were asked for, and nothing says so.</source>
        <translation>无论请求多少行，每页最多返回 40 行，且没有任何提示。</translation>
    </message>
    <message>
        <source>Now and then a call is refused for coming too fast.</source>
        <translation>调用偶尔因过于频繁而被拒。</translation>
    </message>
    <message>
        <source>Now and then the gateway answers with an error instead of rows.</source>
        <translation>网关偶尔返回错误而不是数据。</translation>
    </message>
    <message>
        <source>Now and then the connection breaks before a reply is complete.</source>
        <translation>连接偶尔在响应传完之前断开。</translation>
    </message>
    <message>
        <source>Tokens and sessions end long before their time, so the client has to sign in again.</source>
        <translation>令牌和会话远未到期就失效，客户端必须重新登录。</translation>
    </message>
    <message>
        <source>Every reply takes 400 milliseconds longer.</source>
        <translation>每次响应都多耗时 400 毫秒。</translation>
    </message>
    <message>
        <source>The source&apos;s clock is four minutes behind this computer&apos;s.</source>
        <translation>源系统的时钟比本机慢 4 分钟。</translation>
    </message>
    <message>
        <source>A few materials and customers have no id, no date, a future date or another row&apos;s code.</source>
        <translation>少数物料和客户没有 ID、没有日期、日期在未来，或与其他行编码重复。</translation>
    </message>
    <message>
        <source>The source ignores the time filter and lists every row.</source>
        <translation>源系统忽略时间过滤条件，返回所有行。</translation>
    </message>
    <message>
        <source>Every list call looks successful, but holds an error message instead of rows.</source>
        <translation>每次列表调用看似成功，返回的却是错误消息而不是数据。</translation>
    </message>
    <message>
        <source>The CRM gains three customers of a type that it did not have before.</source>
        <translation>CRM 中新增三个客户，其类型此前从未出现过。</translation>
    </message>
    <message>
        <source>The marketing cloud answers every call with HTTP 503.</source>
        <translation>营销云对所有调用都返回 HTTP 503。</translation>
    </message>
    <message>
        <source>New and edited rows get an old modification time, so pulls succeed and bring nothing.</source>
        <translation>新增和修改的行带着过去的修改时间，因此拉取虽成功却读不到数据。</translation>
    </message>
    <message>
        <source>The sandbox cannot listen on port %1.</source>
        <translation>沙箱无法监听端口 %1。</translation>
    </message>
    <message>
        <source>Another program may be using it. Choose another port.</source>
        <translation>该端口可能已被其他程序占用，请换一个端口。</translation>
    </message>
    <message>
        <source>needs five fields (minute, hour, day of month, month, day of week), and has %1</source>
        <translation>需要 5 个字段（分钟、小时、日期、月份、星期），实际有 %1 个</translation>
    </message>
    <message>
        <source>day of month field: month %1 has no day %2, so this never fires</source>
        <translation>日期字段：%1 月没有 %2 日，永远不会触发</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>day of month</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>day of week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>%1 field: %2</source>
        <translation>%1字段：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number from %2 to %3 nor a name such as %4</source>
        <translation>“%1”既不是 %2 到 %3 之间的数字，也不是 %4 这样的名称</translation>
    </message>
    <message>
        <source>%1-%2 runs backwards; to go round the end, write %1-%3,%4-%2</source>
        <translation>%1-%2 起止颠倒；如需跨越末尾，请写成 %1-%3,%4-%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not *, a value, a range such as 1-5 or a step such as */2</source>
        <translation>“%1”不是 *、单个值、范围（如 1-5）或步长（如 */2）</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; is not a number from 1 to %2</source>
        <translation>步长“%1”不是 1 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟一次</translation>
    </message>
    <message>
        <source>Every %1 minutes</source>
        <translation>每 %1 分钟一次</translation>
    </message>
    <message>
        <source>At minute %1 of each hour</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>At minutes %1 of each hour</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>Every %1 hours from %2 to %3</source>
        <translation>%2 至 %3 每 %1 小时一次</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>on days %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每个%1</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>%1 and also %2</source>
        <translation>%1以及%2</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%2，%1。</translation>
    </message>
    <message>
        <source>%1, %2, only in %3.</source>
        <translation>%2，%1，仅限%3。</translation>
    </message>
    <message>
        <source>Longest silence: %1.</source>
        <translation>最长间隔：%1。</translation>
    </message>
    <message>
        <source>Longest silence: %1, from %2 to %3.</source>
        <translation>最长间隔：%1，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The system keychain did not answer; it may be locked.</source>
        <translation>系统密钥环无响应，可能已锁定。</translation>
    </message>
    <message>
        <source>Alert %1 is resolved already.</source>
        <translation>告警 %1 已恢复。</translation>
    </message>
    <message>
        <source>There is already a channel &quot;%1&quot;.</source>
        <translation>通知渠道“%1”已存在。</translation>
    </message>
    <message>
        <source>%1 belongs to the workspace&apos;s own hub. Choose another name.</source>
        <translation>%1 是本工作区数据中心自己的文件，请换一个名称。</translation>
    </message>
    <message>
        <source>Nothing was restored. %1</source>
        <translation>未恢复任何内容。%1</translation>
    </message>
    <message>
        <source>That is a backup of another workspace.</source>
        <translation>这是另一个工作区的备份。</translation>
    </message>
    <message>
        <source>Restore it into a new workspace, so that no secret of this one goes to its servers.</source>
        <translation>请把它恢复到新的工作区，以免本工作区的密钥被发往它的服务器。</translation>
    </message>
    <message>
        <source>%1 The hub as it was is kept in %2.</source>
        <translation>%1原数据中心保留在 %2。</translation>
    </message>
    <message>
        <source>A page of &quot;%1&quot; was read.</source>
        <translation>已读取“%1”的一页数据。</translation>
    </message>
    <message>
        <source>It did not refuse the secret. Test again once a strategy pulls from it or reads it back, to read a real page.</source>
        <translation>密钥未被拒绝。待有方案从此连接拉取或回读后再次测试，即可实际读取一页数据。</translation>
    </message>
    <message>
        <source>Find the secret</source>
        <translation>查找密钥</translation>
    </message>
    <message>
        <source>Reach the server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Read a list</source>
        <translation>读取列表</translation>
    </message>
    <message>
        <source>Check the tables</source>
        <translation>检查数据表</translation>
    </message>
    <message>
        <source>%1 answered. %2</source>
        <translation>%1 已响应。%2</translation>
    </message>
    <message>
        <source>The ledger &quot;%1&quot; answered. %2</source>
        <translation>账套“%1”已响应。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot deliver. %2</source>
        <translation>“%1”无法推送。%2</translation>
    </message>
    <message>
        <source>Test again once a strategy delivers to it, to check that one&apos;s table.</source>
        <translation>请在有方案向其推送后再次测试，以检查该方案的数据表。</translation>
    </message>
    <message>
        <source>Each strategy that delivers to it fits its table.</source>
        <translation>向其推送的各方案均与对应的数据表匹配。</translation>
    </message>
    <message>
        <source>There is already a connection &quot;%1&quot;.</source>
        <translation>连接“%1”已存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no target.</source>
        <translation>“%1”没有目标。</translation>
    </message>
    <message numerus="yes">
        <source>One target id cannot be that of %Ln row(s).</source>
        <translation>
            <numerusform>一个目标 ID 不能同时对应 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The target of &quot;%1&quot; has not moved.</source>
        <translation>“%1”的目标地址没有变化。</translation>
    </message>
    <message>
        <source>There is already a dictionary &quot;%1&quot;.</source>
        <translation>字典“%1”已存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”重复出现。</translation>
    </message>
    <message>
        <source>The entry for &quot;%1&quot; was changed elsewhere in the meantime.</source>
        <translation>“%1”的条目在此期间已在别处被修改。</translation>
    </message>
    <message>
        <source>Nothing is stored. Take back the change to that entry, and save the rest.</source>
        <translation>未保存任何内容。请撤销对该条目的修改，再保存其余内容。</translation>
    </message>
    <message>
        <source>No record with the code &quot;%1&quot; has an entry under another code in &quot;%2&quot;.</source>
        <translation>编码为“%1”的记录在“%2”中没有其他编码下的条目。</translation>
    </message>
    <message>
        <source>Another record still has the code &quot;%1&quot;, and needs its entry.</source>
        <translation>另一条记录仍在使用编码“%1”，需要保留其条目。</translation>
    </message>
    <message>
        <source>Give the two different codes at the source, or let them share the entry.</source>
        <translation>请在源系统中为两者设置不同的编码，或让它们共用该条目。</translation>
    </message>
    <message>
        <source>Moved from %1 to %2</source>
        <translation>已从 %1 迁移到 %2</translation>
    </message>
    <message>
        <source>Moved to new codes</source>
        <translation>已迁移到新编码</translation>
    </message>
    <message>
        <source>No record is held for reusing &quot;%1&quot; in &quot;%2&quot;.</source>
        <translation>没有记录因重用“%2”中的“%1”而挂起。</translation>
    </message>
    <message>
        <source>It stores and returns a secret.</source>
        <translation>可以正常存取密钥。</translation>
    </message>
    <message>
        <source>Without one, every secret must come from the environment or a systemd credential.</source>
        <translation>没有密钥环时，所有密钥都须由环境变量或 systemd 凭据提供。</translation>
    </message>
    <message>
        <source>PostgreSQL and MySQL can be used as targets.</source>
        <translation>PostgreSQL 和 MySQL 均可用作目标。</translation>
    </message>
    <message>
        <source>A database driver cannot be loaded.</source>
        <translation>有数据库驱动无法加载。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>HTTPS cannot be used.</source>
        <translation>无法使用 HTTPS。</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln trusted certificate(s).</source>
        <translation>
            <numerusform>%1，共有 %Ln 个受信任的证书。</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine knows no time zones.</source>
        <translation>本机缺少时区数据。</translation>
    </message>
    <message>
        <source>Check that this machine takes its time from a time server.</source>
        <translation>请确认本机已与时间服务器同步。</translation>
    </message>
    <message>
        <source>The clock has been set back: a run ended at %1.</source>
        <translation>时钟被回拨过：有一次运行结束于 %1。</translation>
    </message>
    <message>
        <source>At the last pull, it was %1 apart from the clock of &quot;%2&quot;.</source>
        <translation>上次拉取时，本机与“%2”的时钟相差 %1。</translation>
    </message>
    <message>
        <source>It is %1, and the sources agreed at their last pulls.</source>
        <translation>现在是 %1，上次拉取时与各源系统一致。</translation>
    </message>
    <message>
        <source>It is %1. No source has told its time yet.</source>
        <translation>现在是 %1。尚未与源系统对过时间。</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>剩余空间 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 不可写。</translation>
    </message>
    <message>
        <source>The workspace is on a network share, where SQLite is not safe.</source>
        <translation>工作区位于网络共享上，SQLite 在这里并不安全。</translation>
    </message>
    <message>
        <source>Move it to a local disk.</source>
        <translation>请把它移到本地磁盘。</translation>
    </message>
    <message>
        <source>An upgrade or a restore needs twice the hub&apos;s size. Make room, or prune the hub.</source>
        <translation>升级或恢复需要两倍于数据中心的空间。请腾出空间，或清理历史数据。</translation>
    </message>
    <message>
        <source>Other users can open the workspace&apos;s files.</source>
        <translation>其他用户可以打开工作区的文件。</translation>
    </message>
    <message>
        <source>Opening the workspace as their owner makes them private.</source>
        <translation>由文件所有者打开一次工作区，即可收紧权限。</translation>
    </message>
    <message>
        <source>Every secret that the project needs is there.</source>
        <translation>项目所需的密钥齐全。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>There is none in %1 yet.</source>
        <translation>%1 中还没有数据中心。</translation>
    </message>
    <message>
        <source>%1 is sound, and takes %2.</source>
        <translation>%1 完好，占用 %2。</translation>
    </message>
    <message>
        <source>There is no workspace in %1.</source>
        <translation>%1 中没有工作区。</translation>
    </message>
    <message>
        <source>%1: &quot;unconverted&quot; is kept, but is not acted on.</source>
        <translation>%1：&quot;unconverted&quot; 会保留，但不生效。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the file lacks %Ln stored entry(ies), which only the earlier version keeps.</source>
        <translation>
            <numerusform>%1：文件中缺少 %Ln 个已保存的条目，这些条目将只保留在旧版本中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported with a project file</source>
        <translation>随项目文件导入</translation>
    </message>
    <message>
        <source>A project file names its own strategies and connections.</source>
        <translation>项目文件已自带方案和连接的名称。</translation>
    </message>
    <message>
        <source>A connection and a name are given only with a Qeasy definition.</source>
        <translation>只有导入轻易云定义时才能指定连接和名称。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strategy(ies)</source>
        <translation>
            <numerusform>%Ln 个方案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln 个连接</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dictionary(ies)</source>
        <translation>
            <numerusform>%Ln 个字典</numerusform>
        </translation>
    </message>
    <message>
        <source>Would import %1. Nothing was stored.</source>
        <translation>将导入 %1。本次未保存任何内容。</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>New schedules stay off until their strategy is enabled.</source>
        <translation>新调度在所属方案启用前保持关闭。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Nothing was imported from %1.
%2</source>
        <translation>未从 %1 导入任何内容。
%2</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>This is not a Qeasy definition, which has an &quot;api&quot; or a &quot;source&quot;.</source>
        <translation>这不是轻易云定义，轻易云定义应包含 &quot;api&quot; 或 &quot;source&quot;。</translation>
    </message>
    <message>
        <source>The target of &quot;%1&quot; has no list through which to read it back.</source>
        <translation>“%1”的目标没有可用于回读的列表接口。</translation>
    </message>
    <message>
        <source>Describe its list API as target.list, or compare with a file that it exports.</source>
        <translation>请在 target.list 中配置其列表 API，或与其导出的文件比对。</translation>
    </message>
    <message>
        <source>The hub has no record with that id.</source>
        <translation>数据中心没有该 ID 的记录。</translation>
    </message>
    <message>
        <source>Give the workspace a name.</source>
        <translation>请为工作区命名。</translation>
    </message>
    <message>
        <source>The workspace %1 has that name already.</source>
        <translation>工作区 %1 已使用该名称。</translation>
    </message>
    <message>
        <source>Alerts name a workspace by its folder, so rename one of the two.</source>
        <translation>告警以文件夹名标识工作区，请重命名其中一个。</translation>
    </message>
    <message>
        <source>The default workspace is always on the list.</source>
        <translation>默认工作区始终保留在列表中。</translation>
    </message>
    <message>
        <source>Disable its strategies instead.</source>
        <translation>可改为禁用其中的方案。</translation>
    </message>
    <message>
        <source>%1 is not on the list of workspaces.</source>
        <translation>%1 不在工作区列表中。</translation>
    </message>
    <message>
        <source>Give a reason; it is kept with the checklist.</source>
        <translation>请填写原因，原因会随检查清单保存。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no watermark yet.</source>
        <translation>“%1”还没有水位。</translation>
    </message>
    <message>
        <source>Run a full init first, or set the watermark by hand.</source>
        <translation>请先执行全量初始化，或手动设置水位。</translation>
    </message>
    <message>
        <source>It was left out, since &quot;%1&quot; did not succeed.</source>
        <translation>因“%1”未成功，已跳过。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>无需处理。</translation>
    </message>
    <message>
        <source>Another process runs the schedules of this workspace.</source>
        <translation>此工作区的调度正由另一个进程运行。</translation>
    </message>
    <message>
        <source>Running the schedules.</source>
        <translation>正在运行调度。</translation>
    </message>
    <message>
        <source>Start or unlock a keychain, such as GNOME Keyring or KWallet, or put the secret in the environment variable %1. Tidemark never keeps a secret in a file.</source>
        <translation>请启动或解锁密钥环（如 GNOME Keyring 或 KWallet），或将密钥写入环境变量 %1。Tidemark 从不把密钥保存在文件中。</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; has no secret.</source>
        <translation>连接“%1”未设置密钥。</translation>
    </message>
    <message>
        <source>Enter it on the Connections page, give it to &quot;tidemark secret set&quot;, or put it in the environment variable %1.</source>
        <translation>请在“连接”页面输入，或通过 &quot;tidemark secret set&quot; 设置，或写入环境变量 %1。</translation>
    </message>
    <message>
        <source>The secret variable %1 has no value.</source>
        <translation>密钥变量 %1 未设置值。</translation>
    </message>
    <message>
        <source>Enter it in the strategy editor, give it to &quot;tidemark secret variable %1&quot;, or put it in the environment variable %2.</source>
        <translation>请在方案编辑器中输入，或通过 &quot;tidemark secret variable %1&quot; 设置，或写入环境变量 %2。</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has no URL.</source>
        <translation>通知渠道“%1”未设置 URL。</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has no signing key.</source>
        <translation>通知渠道“%1”未设置签名密钥。</translation>
    </message>
    <message>
        <source>Enter it on the Alerts page, give it to &quot;tidemark channel secret&quot;, or put it in the environment variable %1.</source>
        <translation>请在“告警”页面输入，或通过 &quot;tidemark channel secret&quot; 设置，或写入环境变量 %1。</translation>
    </message>
    <message>
        <source>Secret of the connection &quot;%1&quot;</source>
        <translation>连接“%1”的密钥</translation>
    </message>
    <message>
        <source>Secret variable &quot;%1&quot;</source>
        <translation>密钥变量“%1”</translation>
    </message>
    <message>
        <source>URL of the channel &quot;%1&quot;</source>
        <translation>通知渠道“%1”的 URL</translation>
    </message>
    <message>
        <source>Signing key of the channel &quot;%1&quot;</source>
        <translation>通知渠道“%1”的签名密钥</translation>
    </message>
    <message>
        <source>The workspace %1 would take a secret from %2 too.</source>
        <translation>工作区 %1 也会从 %2 读取密钥。</translation>
    </message>
    <message>
        <source>Give each a variable of its own with secret_env, or use the keychain.</source>
        <translation>请用 secret_env 分别指定变量，或改用密钥环。</translation>
    </message>
    <message>
        <source>The secret is empty.</source>
        <translation>密钥为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already running.</source>
        <translation>“%1”已在运行。</translation>
    </message>
    <message>
        <source>Wait for that run to end, or cancel it.</source>
        <translation>请等待该运行结束，或将其取消。</translation>
    </message>
    <message>
        <source>There is already a strategy &quot;%1&quot;.</source>
        <translation>方案“%1”已存在。</translation>
    </message>
    <message>
        <source>Give a reason; it is kept in the watermark&apos;s history.</source>
        <translation>请填写原因，原因会记入水位历史。</translation>
    </message>
    <message>
        <source>No variable has the secret &quot;%1&quot;.</source>
        <translation>没有变量使用密钥“%1”。</translation>
    </message>
    <message>
        <source>Batch %1 is not a finished run of &quot;%2&quot;.</source>
        <translation>批次 %1 不是“%2”已结束的运行。</translation>
    </message>
    <message>
        <source>Its schedules were turned off, so it is no longer watched.</source>
        <translation>其调度已关闭，不再监控。</translation>
    </message>
    <message>
        <source>The source could not be checked: %1</source>
        <translation>无法检查源系统：%1</translation>
    </message>
    <message>
        <source>%1 is the error of a formula, not a value.</source>
        <translation>%1 是公式错误，不是有效值。</translation>
    </message>
    <message>
        <source>%1 is a long number that a spreadsheet has rounded. Format the column as text and fill it again.</source>
        <translation>%1 是被电子表格软件舍入过的长数字。请将该列设为文本格式后重新填写。</translation>
    </message>
    <message>
        <source>Row %1 has a quote that is out of place or never closed.</source>
        <translation>第 %1 行的引号位置不对或未闭合。</translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and double those inside it.</source>
        <translation>请用引号括起整个单元格，并将其中的每个引号写成两个。</translation>
    </message>
    <message>
        <source>Row %1 has more than %2 columns.</source>
        <translation>第 %1 行超过 %2 列。</translation>
    </message>
    <message>
        <source>From row %1 on, either commas or semicolons could be separating the cells.</source>
        <translation>从第 %1 行起，无法判断分隔符是逗号还是分号。</translation>
    </message>
    <message>
        <source>Say which in a first line: sep=; or sep=,</source>
        <translation>请在首行注明：sep=; 或 sep=,</translation>
    </message>
    <message>
        <source>%1 can hold only one table.</source>
        <translation>%1 只能容纳一张表。</translation>
    </message>
    <message>
        <source>Write an xlsx file instead.</source>
        <translation>请改存为 xlsx 文件。</translation>
    </message>
    <message>
        <source>Row %1 has “%2” in column %3, which has no heading in row %4.</source>
        <translation>第 %1 行 %3 列有内容“%2”，但该列在第 %4 行没有列标题。</translation>
    </message>
    <message>
        <source>Give the column a heading, or clear the cell.</source>
        <translation>请为该列添加标题，或清空该单元格。</translation>
    </message>
    <message>
        <source>It is in the old xls format, or has a password.</source>
        <translation>文件是旧版 xls 格式，或设有密码。</translation>
    </message>
    <message>
        <source>Save it as xlsx without a password, or as CSV.</source>
        <translation>请另存为不带密码的 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It has more than %1 rows.</source>
        <translation>文件超过 %1 行。</translation>
    </message>
    <message>
        <source>Split the file.</source>
        <translation>请拆分文件。</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>文件中的单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Row %1 has a cell of more than %2 characters.</source>
        <translation>第 %1 行有单元格超过 %2 个字符。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text.</source>
        <translation>第 %1 行不是 %2 编码的文本。</translation>
    </message>
    <message>
        <source>Choose the encoding that it was saved in. Excel on Chinese Windows uses GB18030.</source>
        <translation>请选择文件保存时所用的编码。中文版 Windows 上的 Excel 使用 GB18030。</translation>
    </message>
    <message>
        <source>Choose the encoding that it was saved in.</source>
        <translation>请选择文件保存时所用的编码。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <translation>不存在“%1”这种字符编码。</translation>
    </message>
    <message>
        <source>The usual ones are UTF-8 and GB18030.</source>
        <translation>常用的是 UTF-8 和 GB18030。</translation>
    </message>
    <message>
        <source>Line %1 is too long for a row of a sheet.</source>
        <translation>第 %1 行过长，无法作为表格的一行。</translation>
    </message>
    <message>
        <source>it has no worksheet</source>
        <translation>没有工作表</translation>
    </message>
    <message>
        <source>It has more than %1 different texts.</source>
        <translation>文件中不同的文本超过 %1 个。</translation>
    </message>
    <message>
        <source>It has no worksheet “%1”.</source>
        <translation>文件中没有工作表“%1”。</translation>
    </message>
    <message>
        <source>Its worksheets are: %1</source>
        <translation>现有的工作表：%1</translation>
    </message>
    <message>
        <source>cell %1 is out of place</source>
        <translation>单元格 %1 位置异常</translation>
    </message>
    <message>
        <source>the formula in %1 was never calculated. Open the file in a spreadsheet and save it.</source>
        <translation>%1 中的公式从未计算过。请用电子表格软件打开文件并保存。</translation>
    </message>
    <message>
        <source>the text of cell %1 is missing</source>
        <translation>单元格 %1 的文本缺失</translation>
    </message>
    <message>
        <source>The name %1 does not say which format to write.</source>
        <translation>无法从文件名 %1 判断要写入的格式。</translation>
    </message>
    <message>
        <source>End it in .xlsx, .csv or .tsv.</source>
        <translation>请使用 .xlsx、.csv 或 .tsv 扩展名。</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 rows and %2 columns.</source>
        <translation>一个工作表最多容纳 %1 行、%2 列。</translation>
    </message>
    <message>
        <source>Write a CSV file instead.</source>
        <translation>请改存为 CSV 文件。</translation>
    </message>
    <message>
        <source>a part is larger than it says</source>
        <translation>某个部件的实际大小超过其声明的大小</translation>
    </message>
    <message>
        <source>It is damaged, or not an xlsx workbook (%1).</source>
        <translation>文件已损坏，或不是 xlsx 工作簿（%1）。</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet, and save it again as xlsx or CSV.</source>
        <translation>请用电子表格软件打开，再另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB.</source>
        <translation>文件解压后超过 %1 MiB。</translation>
    </message>
    <message>
        <source>it has no %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>A full page has no key to go on from.</source>
        <translation>某页已满，却没有可供续读的键。</translation>
    </message>
    <message>
        <source>The source gives the same rows whichever page is asked for.</source>
        <translation>无论请求哪一页，源系统都返回相同的行。</translation>
    </message>
    <message>
        <source>The first page led to no second; check where the reply has its next page.</source>
        <translation>第一页之后未能翻到第二页；请检查响应中下一页信息的位置。</translation>
    </message>
    <message>
        <source>The source&apos;s pages lead round in a circle.</source>
        <translation>源系统的分页出现循环。</translation>
    </message>
    <message>
        <source>The source gives no total, so nothing shows that its pages held every row.</source>
        <translation>源系统不返回总数，无法证实各页已包含所有行。</translation>
    </message>
    <message>
        <source>The source counted %1, far more than its pages hold.</source>
        <translation>源系统计数 %1 行，远多于各页实际返回的行数。</translation>
    </message>
    <message>
        <source>Rows were leaving while it was read, so its parts are read one by one.</source>
        <translation>读取期间不断有行移出，因此拆分后逐段读取。</translation>
    </message>
    <message>
        <source>The source counted %1 and gave %2, so its count proves nothing.</source>
        <translation>源系统计数 %1 行，却返回 %2 行，其计数不能作为依据。</translation>
    </message>
    <message>
        <source>The source counted %1 in one slice and gave %2. It may count rows that it does not list, or number its pages from another start.</source>
        <translation>源系统在某个分片中计数 %1 行，却返回 %2 行。可能是计数包含了不返回的行，或起始页码不同。</translation>
    </message>
    <message>
        <source>The source counted %1 and %2 arrived; rows came or left meanwhile.</source>
        <translation>源系统计数 %1 行，实收 %2 行；期间有行新增或移出。</translation>
    </message>
    <message>
        <source>The last page was full and the source refused the next, so its count may be a cap.</source>
        <translation>最后一页已满，而源系统拒绝返回下一页，其计数可能只是上限值。</translation>
    </message>
    <message numerus="yes">
        <source>It brought the %Ln row(s) that time filters hide.</source>
        <translation>
            <numerusform>已读到被时间过滤隐藏的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undated rows may be missing. %1</source>
        <translation>无时间戳的行可能有遗漏。%1</translation>
    </message>
    <message>
        <source>Undated rows could not be looked for: given no time filter, the source does not list everything. %1</source>
        <translation>无法查找无时间戳的行：不带时间过滤条件时，源系统不会返回全部数据。%1</translation>
    </message>
    <message>
        <source>It has no usable key at &quot;%1&quot;.</source>
        <translation>“%1”处没有可用的键。</translation>
    </message>
    <message>
        <source>Another row has the same key, %1.</source>
        <translation>另有一行的键同为 %1。</translation>
    </message>
    <message>
        <source>Some fields could not be decrypted with the client secret; they are kept as received.</source>
        <translation>部分字段无法用客户端密钥解密，已按原样保存。</translation>
    </message>
    <message>
        <source>No window held any row, so pulls will bring nothing. Check the unit and form of the time parameters, such as seconds where milliseconds are wanted.</source>
        <translation>所有时间窗口内都没有数据，增量拉取将读不到任何行。请检查时间参数的单位和格式，例如是否该传毫秒却传了秒。</translation>
    </message>
    <message numerus="yes">
        <source>Time filters hide %Ln row(s), undated or dated in the future. Only a full init or a validation reads such rows.</source>
        <translation>
            <numerusform>有 %Ln 行因无时间戳或时间戳在未来而被时间过滤隐藏。只有全量初始化或全量校验才会读取这类行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln undated row(s). Only a full init or a validation reads such rows.</source>
        <translation>
            <numerusform>发现 %Ln 行无时间戳。只有全量初始化或全量校验才会读取这类行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source counted %Ln row(s) more than there are keys. Either rows were deleted meanwhile, or &quot;%1&quot; is not unique.</source>
        <translation>
            <numerusform>源系统的计数比键的数量多 %Ln 行。可能是期间有行被删除，或“%1”不唯一。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another id has the same code as %Ln row(s) of this run.</source>
        <translation>
            <numerusform>本次运行中有 %Ln 行与其他 ID 的记录编码相同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulls had missed %Ln row(s) that this run found. Lengthen the overlap.</source>
        <translation>
            <numerusform>本次运行发现了增量拉取漏掉的 %Ln 行。请加大重叠时长。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drift: %Ln row(s) had changed where no pull would see it.</source>
        <translation>
            <numerusform>偏差：有 %Ln 行发生了增量拉取无法发现的变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source&apos;s replies have no Date header, so windows follow this machine&apos;s clock.</source>
        <translation>源系统的响应不带 Date 头，时间窗口以本机时钟为准。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) did not arrive, but two unproven reads disagreed, so none is marked deleted.</source>
        <translation>
            <numerusform>有 %Ln 行未收到，但两次未证实的读取结果不一致，因此均未标记为已删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run it again. If it stays short, compare the strategy&apos;s paging with the run&apos;s requests.</source>
        <translation>请重新运行。如果仍然缺行，请对照本次运行的请求检查方案的分页设置。</translation>
    </message>
    <message>
        <source>Looking for rows that time filters hide.</source>
        <translation>正在查找被时间过滤隐藏的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no watermark to pull from.</source>
        <translation>“%1”没有水位，无法增量拉取。</translation>
    </message>
    <message>
        <source>A reply had neither a list nor a total, and was taken to mean no rows.</source>
        <translation>某次响应既无列表也无总数，已按无数据处理。</translation>
    </message>
    <message>
        <source>Rows with no key and the same content cannot be told apart, so the source&apos;s count could not be checked.</source>
        <translation>没有键且内容相同的行无法区分，因此无法核对源系统的计数。</translation>
    </message>
    <message>
        <source>Rows kept coming or leaving where the read could not be cut by time, so the source&apos;s count could not be checked.</source>
        <translation>在无法按时间拆分的范围内不断有行新增或移出，因此无法核对源系统的计数。</translation>
    </message>
    <message numerus="yes">
        <source>A second reading found %Ln row(s) that the first had skipped.</source>
        <translation>
            <numerusform>第二次读取发现了第一次漏掉的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source gave rows for a window that must be empty, so it ignores the time filter in whole or part, and each pull reads more than it needs.</source>
        <translation>源系统对必定为空的时间窗口返回了数据，说明它完全或部分忽略时间过滤条件，每次拉取都会读到多余的数据。</translation>
    </message>
    <message>
        <source>The newest minutes, where late commits land, are read by themselves.</source>
        <translation>延迟提交的数据会落在最近几分钟内，因此单独读取这一段。</translation>
    </message>
    <message>
        <source>Cut by time before reading, so that any part can be read again cheaply.</source>
        <translation>读取前先按时间拆分，以降低重读任一分片的开销。</translation>
    </message>
    <message>
        <source>The row is larger than the server&apos;s max_allowed_packet.</source>
        <translation>该行大小超过服务器的 max_allowed_packet。</translation>
    </message>
    <message>
        <source>The table %1 has %2 rows, but reading it by its key gave %3.</source>
        <translation>表 %1 有 %2 行，但按键读取得到 %3 行。</translation>
    </message>
    <message>
        <source>The table %1 cannot roll back a refused row.</source>
        <translation>表 %1 无法回滚被拒的行。</translation>
    </message>
    <message>
        <source>Convert it with ALTER TABLE %1 ENGINE = InnoDB.</source>
        <translation>请用 ALTER TABLE %1 ENGINE = InnoDB 转换。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>“%1”的值不在 %2 之中。</translation>
    </message>
    <message>
        <source>The CA file %1 cannot be read, or has a ; in its path.</source>
        <translation>无法读取 CA 文件 %1，或其路径中含有分号（;）。</translation>
    </message>
    <message>
        <source>Qt&apos;s driver %1 is not installed.</source>
        <translation>未安装 Qt 驱动 %1。</translation>
    </message>
    <message>
        <source>Install the package %1.</source>
        <translation>请安装软件包 %1。</translation>
    </message>
    <message>
        <source>%1 refused the sign-in: %2.</source>
        <translation>%1 拒绝登录：%2。</translation>
    </message>
    <message>
        <source>Check the user, the password and the database&apos;s name.</source>
        <translation>请检查用户名、密码和数据库名。</translation>
    </message>
    <message>
        <source>No connection to %1 could be made: %2</source>
        <translation>无法连接到 %1：%2</translation>
    </message>
    <message>
        <source>A name or a key has a NUL character.</source>
        <translation>名称或键中含有 NUL 字符。</translation>
    </message>
    <message>
        <source>A statement failed at %1: %2</source>
        <translation>在 %1 上执行语句失败：%2</translation>
    </message>
    <message>
        <source>There is no table %1, or the user may not see it.</source>
        <translation>表 %1 不存在，或当前用户无权访问。</translation>
    </message>
    <message>
        <source>Create it or grant access to it, and mind the case of its name.</source>
        <translation>请建表或授权，并注意表名的大小写。</translation>
    </message>
    <message>
        <source>The table %1 has no column %2.</source>
        <translation>表 %1 中没有 %2 列。</translation>
    </message>
    <message>
        <source>Each mapped field needs a column of its name. It has %1.</source>
        <translation>每个映射字段都需要一个同名列。现有的列：%1。</translation>
    </message>
    <message>
        <source>The table %1 has no unique index on %2.</source>
        <translation>表 %1 在 %2 上没有唯一索引。</translation>
    </message>
    <message>
        <source>Add a primary key or a unique index on just these columns, or choose another key.</source>
        <translation>请添加只含这些列的主键或唯一索引，或改用其他键。</translation>
    </message>
    <message>
        <source>The table %1 needs a value for %2.</source>
        <translation>表 %1 的 %2 列必须有值。</translation>
    </message>
    <message>
        <source>Map a field of that name, or give the column a default.</source>
        <translation>请映射一个同名字段，或为该列设置默认值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a NUL character, or half of a character.</source>
        <translation>“%1”含有 NUL 字符或残缺字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimal places than its column, a %2, keeps. Widen the column, or round the field with the decimal filter.</source>
        <translation>“%1”的小数位数超出了所在列（%2）的精度。请提高该列精度，或用 decimal 过滤器对字段舍入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty, and is part of the table&apos;s key.</source>
        <translation>“%1”是表的键字段，不能为空。</translation>
    </message>
    <message>
        <source>The table would not keep this key as it is written, so it could be taken for another row&apos;s. Map it as the table spells it, or make the key&apos;s column text that minds case.</source>
        <translation>该表无法原样保存此键，可能与其他行的键混淆。请按表中的写法映射，或将键列改为区分大小写的文本类型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a port nor HOST:PORT.</source>
        <translation>“%1”既不是端口，也不是 HOST:PORT 格式。</translation>
    </message>
    <message>
        <source>Metrics cannot be served at %1.</source>
        <translation>无法在 %1 上提供监控指标。</translation>
    </message>
    <message>
        <source>Is the port in use?</source>
        <translation>端口是否已被占用？</translation>
    </message>
    <message>
        <source>Nothing ran the schedules: the machine was off or asleep, or no console or daemon was running.</source>
        <translation>调度未执行：当时机器已关机或休眠，或者控制台和守护进程均未运行。</translation>
    </message>
    <message>
        <source>It waits for &quot;%1&quot;, which has never been initialised.</source>
        <translation>需等待“%1”，该方案尚未初始化。</translation>
    </message>
    <message>
        <source>It waits for &quot;%1&quot;, whose last read failed.</source>
        <translation>需等待“%1”，该方案上次读取失败。</translation>
    </message>
    <message>
        <source>It waits for &quot;%1&quot;, whose last delivery failed.</source>
        <translation>需等待“%1”，该方案上次推送失败。</translation>
    </message>
    <message>
        <source>It delivers only %1.</source>
        <translation>仅在 %1 时段推送。</translation>
    </message>
    <message>
        <source>Another of its runs had not ended.</source>
        <translation>该方案的另一次运行尚未结束。</translation>
    </message>
    <message>
        <source>It waits for a full init of &quot;%1&quot;.</source>
        <translation>需等待“%1”完成全量初始化。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scheduled run(s) were under way.</source>
        <translation>
            <numerusform>当时已有 %Ln 个调度任务在运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>It waits for &quot;%1&quot;, which is waiting too.</source>
        <translation>需等待“%1”，该方案也在等待。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes first, and had not ended.</source>
        <translation>“%1”须先运行，当时尚未结束。</translation>
    </message>
    <message>
        <source>It answered HTTP %1.</source>
        <translation>对方返回 HTTP %1。</translation>
    </message>
    <message>
        <source>Its answer is not that of a %1. Check the URL and the type.</source>
        <translation>响应不符合“%1”的格式。请检查 URL 和类型。</translation>
    </message>
    <message>
        <source>It answered with the code %1: %2</source>
        <translation>对方返回错误码 %1：%2</translation>
    </message>
    <message>
        <source>The URL of &quot;%1&quot; is not a web address.</source>
        <translation>“%1”的 URL 不是有效的网址。</translation>
    </message>
    <message>
        <source>The URL of &quot;%1&quot; is plain http://, which sends it in clear.</source>
        <translation>“%1”的 URL 使用 http://，会以明文传输。</translation>
    </message>
    <message>
        <source>Use https://, or allow plain HTTP for this channel.</source>
        <translation>请改用 https://，或允许此通知渠道使用明文 HTTP。</translation>
    </message>
    <message>
        <source>A run has been due since %1. %2</source>
        <translation>应于 %1 开始的运行至今未执行。%2</translation>
    </message>
    <message numerus="yes">
        <source>Nothing has been written since %1, with %Ln row(s) waiting.</source>
        <translation>
            <numerusform>自 %1 起没有写入任何数据，仍有 %Ln 行待推送。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; answered HTTP 429 in %2 of the last %3 minutes in which it was called.</source>
        <translation>在最近有调用的 %3 分钟里，“%1”有 %2 分钟返回了 HTTP 429。</translation>
    </message>
    <message>
        <source>Nothing that changed after %1 has been pulled.</source>
        <translation>%1 之后的变更均未拉取。</translation>
    </message>
    <message>
        <source>No row has been pulled since %1. %2</source>
        <translation>自 %1 起未拉取到任何行。%2</translation>
    </message>
    <message>
        <source>The source has changes, and the next pull&apos;s window holds them.</source>
        <translation>源系统有变更，且都在下次拉取的时间窗口内。</translation>
    </message>
    <message numerus="yes">
        <source>Yet %1 of %Ln sampled row(s), such as %2, differ from the hub, and no pull&apos;s window holds them.</source>
        <translation>
            <numerusform>但抽样的 %Ln 行中有 %1 行（如 %2）与数据中心不一致，且不在任何拉取的时间窗口内。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yet the source counts %Ln row(s) more than the hub, and no pull&apos;s window holds them.</source>
        <translation>
            <numerusform>但源系统比数据中心多 %Ln 行，且这些行不在任何拉取的时间窗口内。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source lists no rows at all, while the hub has %1.</source>
        <translation>源系统未返回任何行，而数据中心有 %1 行。</translation>
    </message>
    <message numerus="yes">
        <source>The source shows no change in %Ln sampled row(s).</source>
        <translation>
            <numerusform>源系统抽样的 %Ln 行均无变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>This desktop shows no notifications: %1</source>
        <translation>当前桌面无法显示通知：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alert(s) changed in %1</source>
        <translation>
            <numerusform>%1 中有 %Ln 条告警状态变化</numerusform>
        </translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln row(s) in doubt will count as sent. Look in the target first: a row that it lacks is not sent again.</source>
        <translation>
            <numerusform>最多 %Ln 行存疑数据将视为已推送。请先到目标中核实：即使目标缺少某行，也不会再重推。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For the %Ln row(s) shown:</source>
        <translation>
            <numerusform>对显示的 %Ln 行：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send up to %Ln row(s) as new?</source>
        <translation>
            <numerusform>将最多 %Ln 行按新增推送？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send up to %Ln row(s) again?</source>
        <translation>
            <numerusform>重新推送最多 %Ln 行？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(ies)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source value(s) given more than once. Keep one row each to save.</source>
        <translation>
            <numerusform>有 %Ln 个源值重复。每个值只保留一行才能保存。</numerusform>
        </translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>读取结果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) held: %1.</source>
        <translation>
            <numerusform>%Ln 行已挂起：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) not held, although %1.</source>
        <translation>
            <numerusform>虽然 %1，但相关的 %Ln 行未挂起。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use what the test found</source>
        <translation>采用测试识别出的设置</translation>
    </message>
    <message>
        <source>In this version</source>
        <translation>此版本</translation>
    </message>
    <message>
        <source>In the other</source>
        <translation>对比版本</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <translation>
            <numerusform>%1：%Ln 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source really has deleted %Ln row(s)</source>
        <translation>
            <numerusform>源系统确实删除了 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target really has lost %Ln row(s)</source>
        <translation>
            <numerusform>目标确实丢失了 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已导出 %Ln 行到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1：“%2”不是数字。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln row(s)</source>
        <translation>
            <numerusform>查看这 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as deleted?</source>
        <translation>
            <numerusform>将 %Ln 条记录标记为已删除？</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on this machine&apos;s clock</source>
        <translation>本机时间 %1</translation>
    </message>
    <message>
        <source>A time with no offset is taken to be in %1.</source>
        <translation>未带时区偏移的时间按 %1 处理。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) so far</source>
        <translation>
            <numerusform>已发出 %Ln 次请求</numerusform>
        </translation>
    </message>
    <message>
        <source>more than %1 values</source>
        <translation>包含的值超过 %1 个</translation>
    </message>
    <message>
        <source>its value would be longer than %1 characters</source>
        <translation>其值将超过 %1 个字符</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>无法使用系统密钥环（%1）。</translation>
    </message>
    <message>
        <source># What else each connection needs:</source>
        <translation># 各连接还需要的信息：</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>same: the system that it was. new: another, with which its strategies start afresh</source>
        <translation>same：还是原来的系统。new：另一个系统，相关方案从头开始</translation>
    </message>
    <message>
        <source>Test, confirm or remove a connection</source>
        <translation>测试、确认或删除连接</translation>
    </message>
    <message>
        <source>Say what a changed address, ledger or tenant is, and let the secret go there</source>
        <translation>说明变更后的地址、账套或租户是哪个系统，并允许向其发送密钥</translation>
    </message>
    <message>
        <source>Send the rows that the change brake holds too, if they are exactly this many</source>
        <translation>被变更保护拦截的行数恰好为此数时，一并发送</translation>
    </message>
    <message>
        <source>A dry run approves nothing. &quot;tidemark outbox plan&quot; shows what is held.</source>
        <translation>预演不会批准任何变更。“tidemark outbox plan”可查看被拦截的内容。</translation>
    </message>
    <message>
        <source>To take the edit back: tidemark %1 restore %2 %3</source>
        <translation>撤回这次修改：tidemark %1 restore %2 %3</translation>
    </message>
    <message numerus="yes">
        <source>Resumed %Ln request(s). The next delivery tries each with one call.</source>
        <translation>
            <numerusform>已恢复 %Ln 个请求。下次推送时，每个请求先单独试发一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show what the change brake holds, with causes and sample rows</source>
        <translation>查看变更保护拦截的内容，含原因和示例行</translation>
    </message>
    <message>
        <source>Try the requests again that a reply has stopped</source>
        <translation>重新尝试因响应异常而停用的请求</translation>
    </message>
    <message>
        <source>%1 The file has a secret variable in the place of each. %2</source>
        <translation>%1文件中已逐一换成密钥变量。%2</translation>
    </message>
    <message>
        <source>Move the credentials that were typed into definitions to the keychain</source>
        <translation>把直接写在定义里的凭据移入密钥环</translation>
    </message>
    <message>
        <source>&quot;tidemark outbox plan %1&quot; shows what the brake holds, and how to go on.</source>
        <translation>“tidemark outbox plan %1”可查看被拦截的内容及处理办法。</translation>
    </message>
    <message>
        <source>The strategy was edited during this delivery.</source>
        <translation>本次推送期间方案被修改了。</translation>
    </message>
    <message>
        <source>Deliver again, and the rest goes as it is now written.</source>
        <translation>请再推送一次，其余的行将按新的定义发送。</translation>
    </message>
    <message numerus="yes">
        <source>An unanswered call may yet put an older state over %Ln row(s), so the next delivery sends them once more.</source>
        <translation>
            <numerusform>未获响应的调用仍可能用旧数据覆盖 %Ln 行，下次推送会再发一遍。</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier call may have arrived, and its repeat was refused. %1</source>
        <translation>之前的调用可能已送达，重发则被拒绝。%1</translation>
    </message>
    <message>
        <source>Its batch was refused, perhaps after some rows of it were stored. %1</source>
        <translation>所在批次被拒绝，但其中部分行可能已经保存。%1</translation>
    </message>
    <message>
        <source>%1 No more rows go through that request.</source>
        <translation>%1该请求已停用，不再发送任何行。</translation>
    </message>
    <message>
        <source>%1 To try it again as it is, resume it on the Deliveries page or with &quot;tidemark outbox resume&quot;.</source>
        <translation>%1如需按原样重试，请在“推送”页面恢复，或运行“tidemark outbox resume”。</translation>
    </message>
    <message>
        <source>The reply does not show whether the row was stored (%1).</source>
        <translation>无法从响应判断该行是否已保存（%1）。</translation>
    </message>
    <message>
        <source>Say in the target&apos;s ok_when, or a batch&apos;s results, what success looks like.</source>
        <translation>请在目标的 ok_when（批量请求则在 results）中说明怎样才算成功。</translation>
    </message>
    <message>
        <source>The target&apos;s reply has no id at %1.</source>
        <translation>目标的响应在 %1 处没有 ID。</translation>
    </message>
    <message>
        <source>Correct where the strategy looks for it, and then compare with the target and adopt the row that was sent.</source>
        <translation>请更正方案中 ID 的位置，然后与目标对账，认领已发送的那一行。</translation>
    </message>
    <message>
        <source>The change to %1 came back under the id %2, so the target may still have its old row %3.</source>
        <translation>%1 的修改返回了新的 ID %2，目标中可能还留着旧行 %3。</translation>
    </message>
    <message>
        <source>The target gave %1 the id %2, which %3 has already.</source>
        <translation>目标给 %1 返回的 ID %2 已属于 %3。</translation>
    </message>
    <message>
        <source>Check where the strategy looks for ids, and compare with the target.</source>
        <translation>请检查方案中 ID 的位置，并与目标对账。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not tell the stored records of &quot;%2&quot; apart, such as %3.</source>
        <translation>“%1”无法区分“%2”已保存的记录，例如 %3。</translation>
    </message>
    <message>
        <source>Go back to the former id, or confirm the source as a new one.</source>
        <translation>请改回原来的 ID，或将源系统确认为新系统。</translation>
    </message>
    <message>
        <source>The source has a new address</source>
        <translation>源系统更换了地址</translation>
    </message>
    <message>
        <source>The key %1 does not tell apart the rows that &quot;%2&quot; has delivered.</source>
        <translation>键 %1 无法区分“%2”已推送的行。</translation>
    </message>
    <message>
        <source>Deliver those columns under the former key first, or confirm the target as a new one and adopt its rows.</source>
        <translation>请先用原来的键推送这些列，或将目标确认为新系统后认领其中的行。</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（删除）</translation>
    </message>
    <message>
        <source>(disabled)</source>
        <translation>（禁用）</translation>
    </message>
    <message numerus="yes">
        <source>The change brake holds %Ln row(s), and not %1.</source>
        <translation>
            <numerusform>变更保护拦截的是 %Ln 行，而不是 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was sent. Look at its plan again.</source>
        <translation>未发送任何内容。请重新查看变更清单。</translation>
    </message>
    <message>
        <source>waits for a pull to bring its detail</source>
        <translation>等待增量拉取取回详情</translation>
    </message>
    <message>
        <source>waits for a pull to bring its detail, for %1</source>
        <translation>等待增量拉取取回详情，以获得 %1</translation>
    </message>
    <message>
        <source>its list row has no %1, and details are not fetched</source>
        <translation>列表行中没有 %1，且未开启详情拉取</translation>
    </message>
    <message>
        <source>looks up its own id in the target, which it cannot have before it is sent</source>
        <translation>查找的是它自己在目标中的 ID，而发送之前不会有这个 ID</translation>
    </message>
    <message>
        <source>Rows held by a brake</source>
        <translation>有行被保护机制拦截</translation>
    </message>
    <message>
        <source>The hub was restored, and the target may have rows that were sent after the backup. Creates wait until you pull, compare with the target and adopt those.</source>
        <translation>数据中心已从备份恢复，目标中可能有备份之后发送的行。请先拉取、与目标对账并认领这些行，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>The source is a new one, and the target has the rows of the old one. Creates wait until you run a full init, compare with the target and adopt those that match.</source>
        <translation>源系统已更换，而目标中还有旧系统的行。请先做全量初始化、与目标对账并认领匹配的行，在此之前暂停新增。</translation>
    </message>
    <message numerus="yes">
        <source>The change brake holds %Ln row(s) until a person approves its plan.</source>
        <translation>
            <numerusform>变更保护拦截了 %Ln 行，等待人工批准变更清单。</numerusform>
        </translation>
    </message>
    <message>
        <source>Disabled or deleted</source>
        <translation>禁用或删除</translation>
    </message>
    <message>
        <source>%1 becomes empty</source>
        <translation>%1 变为空</translation>
    </message>
    <message>
        <source>Code and name both change</source>
        <translation>编码和名称同时改变</translation>
    </message>
    <message>
        <source>Sent again in a new request body</source>
        <translation>按新的请求体重发</translation>
    </message>
    <message>
        <source>%1 is rewritten</source>
        <translation>改写 %1</translation>
    </message>
    <message>
        <source>a change at the source</source>
        <translation>源系统中的变化</translation>
    </message>
    <message>
        <source>an edit of variables, a time zone or a strategy that is looked into</source>
        <translation>对变量、时区或被查找方案的修改</translation>
    </message>
    <message>
        <source>version %1 of the strategy &quot;%2&quot;</source>
        <translation>方案“%2”的版本 %1</translation>
    </message>
    <message>
        <source>version %1 of the dictionary &quot;%2&quot;</source>
        <translation>映射字典“%2”的版本 %1</translation>
    </message>
    <message>
        <source>The change brake holds nothing.</source>
        <translation>变更保护没有拦截任何内容。</translation>
    </message>
    <message>
        <source>Sent in the last 7 days</source>
        <translation>近 7 天已发送</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Typed at</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Secret variable</source>
        <translation>密钥变量</translation>
    </message>
    <message numerus="yes">
        <source>The hub and its backups hold %Ln credential(s) in clear (%1).</source>
        <translation>
            <numerusform>数据中心及其备份中有 %Ln 个明文凭据（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move credentials to the keychain from the workspace menu, or with &quot;tidemark secret move&quot;.</source>
        <translation>请通过工作区菜单或“tidemark secret move”把凭据移入密钥环。</translation>
    </message>
    <message>
        <source>No definition holds a credential in clear.</source>
        <translation>所有定义中都没有明文凭据。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln credential(s) out of the definitions. Earlier backups are unchanged.</source>
        <translation>
            <numerusform>已从定义中移出 %Ln 个凭据。之前的备份保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Say whether that is the same system or a new one: on the Connections page, or with &quot;tidemark connection confirm %1 same&quot; or &quot;new&quot;.</source>
        <translation>请说明这是同一个系统还是新系统：在“连接”页面操作，或运行“tidemark connection confirm %1 same”（新系统用“new”）。</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>键：%1</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; were read from %2, and its source is now %3.</source>
        <translation>“%1”的记录读自 %2，而它的源系统现在是 %3。</translation>
    </message>
    <message>
        <source>Nothing about &quot;%1&quot; waits to be confirmed.</source>
        <translation>“%1”没有需要确认的变更。</translation>
    </message>
    <message>
        <source>Confirmed. Runs on &quot;%1&quot; can go on.</source>
        <translation>已确认。“%1”上的运行可以继续。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts afresh, with its schedules off. Run a full init, then compare with its target and adopt the rows that are there.</source>
        <translation>“%1”将从头开始，调度已关闭。请先做全量初始化，再与目标对账并认领其中已有的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; owes its new target every row, and its schedules are off. Before you deliver, compare with that target and adopt the rows that are there.</source>
        <translation>“%1”的所有行都需要发往新目标，调度已关闭。推送之前，请先与该目标对账并认领其中已有的行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would send a secret to %2, for which it was not entered.</source>
        <translation>“%1”会把密钥发往 %2，但该密钥不是为这个地址输入的。</translation>
    </message>
    <message>
        <source>Enter the secret that belongs there. If it is this one, confirm that on the Connections page or with &quot;tidemark connection confirm %1 same&quot;.</source>
        <translation>请输入该地址对应的密钥。如果就是现有密钥，请在“连接”页面确认，或运行“tidemark connection confirm %1 same”。</translation>
    </message>
    <message>
        <source>is a credential in clear. %1</source>
        <translation>是明文凭据。%1</translation>
    </message>
    <message>
        <source>is a credential, and would be stored in clear</source>
        <translation>是凭据，将以明文保存</translation>
    </message>
    <message>
        <source>Keep it in the keychain</source>
        <translation>存入密钥环</translation>
    </message>
    <message numerus="yes">
        <source>%1 The change brake would hold %Ln row(s).</source>
        <translation>
            <numerusform>%1变更保护将拦截 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Braked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>the change brake holds it</source>
        <translation>被变更保护拦截</translation>
    </message>
    <message>
        <source>Changed rows are not sent, since the target&apos;s only request may create them again.</source>
        <translation>修改过的行未发送，因为目标只有一个请求，可能会重复新增。</translation>
    </message>
    <message>
        <source>Give the target an update request, or set upsert if that request updates a row which the target has.</source>
        <translation>请为目标配置更新请求；如果该请求会更新已有的行，请设置 upsert。</translation>
    </message>
    <message>
        <source>%1, %2 braked</source>
        <translation>%1，%2 行被拦截</translation>
    </message>
    <message>
        <source>It sent every row but those that are held, braked or failed, which wait with their reasons.</source>
        <translation>除挂起、被拦截和失败的行外均已发送；这些行附有原因，等待处理。</translation>
    </message>
    <message>
        <source>Restored, with every schedule off. A target may have rows that were sent after the backup, so creates wait until you pull, compare with it and adopt those.</source>
        <translation>已恢复，所有调度均已关闭。目标中可能有备份之后发送的行，请先拉取、对账并认领这些行，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>The definitions were changed meanwhile. Try again.</source>
        <translation>定义在此期间被修改过，请重试。</translation>
    </message>
    <message>
        <source>%1 holds another value than the one that was typed, and would be used in its place.</source>
        <translation>%1 的值与定义里填写的不同，而且会被优先使用。</translation>
    </message>
    <message>
        <source>Credentials moved to the keychain</source>
        <translation>凭据已移入密钥环</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Rows of this run lack the field &quot;%1&quot;, which earlier rows have. The source may have renamed it.</source>
        <translation>本次运行的部分行缺少字段“%1”，而之前的行都有。源系统可能改了字段名。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; was %2, and rows of this run have %3 there.</source>
        <translation>字段“%1”原来是%2，本次运行的行里却是%3。</translation>
    </message>
    <message numerus="yes">
        <source>Fetching the details of %Ln older row(s).</source>
        <translation>
            <numerusform>正在为 %Ln 个较早的行拉取详情。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source had no detail for some older rows.</source>
        <translation>源系统没有返回部分较早行的详情。</translation>
    </message>
    <message>
        <source>The server must offer TLS, with a certificate that names %1 and is signed by an authority in %2.</source>
        <translation>服务器必须提供 TLS，其证书须包含 %1，并由 %2 中的机构签发。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2027-01-05 08:00:00.</source>
        <translation>“%1”不是有效的时间，格式应如 2027-01-05 08:00:00。</translation>
    </message>
    <message>
        <source>the row that has its key could not be moved to a new one</source>
        <translation>占用该键的行未能改为新的键</translation>
    </message>
    <message>
        <source>the table has rows under both its old key and its new one; remove one</source>
        <translation>表中旧键和新键下各有一行，请删除其中一行</translation>
    </message>
    <message numerus="yes">
        <source>The target has %Ln row(s) of this strategy.</source>
        <translation>
            <numerusform>目标中有此方案的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; now signs in to %2 as &quot;%3&quot;, which may be another account there.</source>
        <translation>“%1”现在通过“%3”登录 %2，这可能是该系统中的另一个账号。</translation>
    </message>
    <message>
        <source>Look at both rows in the target. An update request must name its row by TARGET_ID.</source>
        <translation>请在目标中核对这两行。更新请求必须用 TARGET_ID 指明要更新的行。</translation>
    </message>
    <message>
        <source>The reply looks like a success, but has %1</source>
        <translation>响应看起来是成功，但其中 %1</translation>
    </message>
    <message>
        <source>The reply tells of a failure, but the row may be stored: %1</source>
        <translation>响应表示失败，但该行可能已保存：%1</translation>
    </message>
    <message>
        <source>Its results are in another order than its rows, going by %1; set result_key.</source>
        <translation>从 %1 来看，结果的顺序与发送的行不一致，请设置 result_key。</translation>
    </message>
    <message>
        <source>No record has the field &quot;%1&quot;, so nothing is delivered. Correct its name, fetch details if only those have it, or approve the plan to accept it.</source>
        <translation>没有任何记录含有字段“%1”，因此暂停推送。请更正字段名；如果只有详情里才有，请开启详情拉取；也可以批准变更清单以接受它。</translation>
    </message>
    <message>
        <source>The hub as it was is kept in %1.</source>
        <translation>原来的数据中心保留在 %1。</translation>
    </message>
    <message>
        <source>With --confirm: only if they are still those of the plan with this id</source>
        <translation>与 --confirm 一起使用：仅当这些行仍与该编号的变更清单一致时才批准</translation>
    </message>
    <message>
        <source>--plan needs --confirm, with the plan&apos;s count.</source>
        <translation>--plan 需要与 --confirm 及变更清单中的行数一起使用。</translation>
    </message>
    <message>
        <source>To approve it: tidemark deliver %1 --confirm %2 --plan %3</source>
        <translation>批准：tidemark deliver %1 --confirm %2 --plan %3</translation>
    </message>
    <message>
        <source>Rows in doubt may have arrived, so they go again only by --row or --cause.</source>
        <translation>结果未知的行可能已经送达，只能用 --row 或 --cause 指定后重试。</translation>
    </message>
    <message>
        <source>%1. No deletion has succeeded yet, so its path or id may be wrong.</source>
        <translation>%1。还没有成功删除过任何行，路径或 ID 可能有误。</translation>
    </message>
    <message>
        <source>its key has changed, which after a restore waits for a comparison</source>
        <translation>它的键已变化，而从备份恢复后需先对账才能改键</translation>
    </message>
    <message>
        <source>What the change brake holds has changed since that plan was shown.</source>
        <translation>查看变更清单之后，被拦截的内容又有了变化。</translation>
    </message>
    <message>
        <source>Created, though the target has the row</source>
        <translation>目标中已有该行，将重复新增</translation>
    </message>
    <message>
        <source>The target has some of these rows already. Creates wait until you compare with it and adopt those.</source>
        <translation>目标中已有其中一部分行。请先与目标对账并认领这些行，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>Written over another record&apos;s row</source>
        <translation>将覆盖另一条记录的行</translation>
    </message>
    <message>
        <source>the strategy &quot;%1&quot; has its key; add a column to the key that tells them apart</source>
        <translation>该键已被方案“%1”占用；请在键中增加一列加以区分</translation>
    </message>
    <message>
        <source>a new id at the source; validate, then compare and adopt</source>
        <translation>源系统给它分配了新的 ID；请先全量校验，再对账并认领</translation>
    </message>
    <message>
        <source>the strategy &quot;%1&quot; delivers it there too; check this one&apos;s target</source>
        <translation>方案“%1”也向此处推送该行；请检查本方案的目标</translation>
    </message>
    <message numerus="yes">
        <source>The target was confirmed as the same, but has only %1 of the %Ln delivered row(s) under their ids. Nothing was sent.</source>
        <translation>
            <numerusform>目标已被确认为同一系统，但已推送的 %Ln 行中只有 %1 行能按原 ID 找到。未发送任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer again, on the Deliveries page or with &quot;tidemark outbox target %1 new&quot;. A second &quot;same&quot; is not checked.</source>
        <translation>请在推送页重新确认，或执行“tidemark outbox target %1 new”。再次确认为同一系统（same）时不再检查。</translation>
    </message>
    <message>
        <source>It could not be seen which rows the target has already. %1</source>
        <translation>无法查看目标中已有哪些行。%1</translation>
    </message>
    <message>
        <source>The target&apos;s list cannot be read, and it may have these rows already. Creates wait until you correct the list or approve the plan.</source>
        <translation>无法读取目标的列表，目标中可能已有这些行。请修正列表或批准变更清单，在此之前暂停新增。</translation>
    </message>
    <message>
        <source>Do without these rows, unless they change</source>
        <translation>不再需要这些行，除非它们发生变化</translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %Ln row(s).</source>
        <translation>
            <numerusform>已忽略 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>List the rows that were set aside and have not arrived since</source>
        <translation>列出已搁置且至今仍未到达的行</translation>
    </message>
    <message>
        <source>&quot;tidemark %1&quot; shows the rows that were set aside.</source>
        <translation>用“tidemark %1”查看被搁置的行。</translation>
    </message>
    <message numerus="yes">
        <source>Slowed down by the call limit: about %Ln call(s) a minute.</source>
        <translation>
            <numerusform>因调用次数受限而放慢：每分钟约 %Ln 次调用。</numerusform>
        </translation>
    </message>
    <message>
        <source>By source.replies, that means &quot;%1&quot;.</source>
        <translation>按 source.replies 的规则，这表示“%1”。</translation>
    </message>
    <message>
        <source>The reply of &quot;%1&quot; is neither UTF-8 nor in a charset that it declares.</source>
        <translation>“%1”的响应既不是 UTF-8，也不是它所声明的字符集。</translation>
    </message>
    <message>
        <source>Have the API name its charset in Content-Type, such as charset=GBK.</source>
        <translation>请让接口在 Content-Type 中注明字符集，例如 charset=GBK。</translation>
    </message>
    <message>
        <source>Have the administrator check the user&apos;s rights and licence.</source>
        <translation>请管理员检查该用户的权限和许可。</translation>
    </message>
    <message>
        <source>A reply with no rows is not believed unless it looks like a success. Try again later. If the API says &quot;no rows&quot; in this way, set source.ok_when or add a rule to source.replies.</source>
        <translation>没有数据行的响应，只有看起来是成功时才会采信。请稍后重试。如果接口就是这样表示“没有数据”的，请设置 source.ok_when，或在 source.replies 中添加一条规则。</translation>
    </message>
    <message>
        <source>no list in the reply</source>
        <translation>响应中没有列表</translation>
    </message>
    <message>
        <source>Check the app key and the app secret.</source>
        <translation>请检查应用 Key 和应用密钥。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an app key and no app secret.</source>
        <translation>“%1”有应用 Key，但没有应用密钥。</translation>
    </message>
    <message>
        <source>Its secret must be the client secret, a colon and the app secret.</source>
        <translation>它的密钥须依次写上客户端密钥、英文冒号和应用密钥。</translation>
    </message>
    <message>
        <source>The source gave the first page and not the second; check the paging. %1</source>
        <translation>源系统给出了第一页，却没有给出第二页；请检查分页设置。%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln question(s) could not be answered.</source>
        <translation>
            <numerusform>%1另有 %Ln 项无法判断。</numerusform>
        </translation>
    </message>
    <message>
        <source>takes the place of instance_id; give only one of them</source>
        <translation>用来代替 instance_id；两者只能填一个</translation>
    </message>
    <message>
        <source>is missing, and the parameters of several styles are named</source>
        <translation>未填写，而且同时写了多种分页方式的参数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say yet which field is a row&apos;s id (source.id).</source>
        <translation>“%1”还没有指定哪个字段是行的 ID（source.id）。</translation>
    </message>
    <message>
        <source>Test proposes it: in the editor, or with &quot;tidemark test %1 --apply&quot;.</source>
        <translation>“测试”会给出建议：可在编辑器中测试，或运行“tidemark test %1 --apply”。</translation>
    </message>
    <message>
        <source>Daily count</source>
        <translation>每日核数</translation>
    </message>
    <message>
        <source>The daily count failed, and is tried again after the next pull. %1</source>
        <translation>每日核数失败，将在下次增量拉取后重试。%1</translation>
    </message>
    <message numerus="yes">
        <source>The source gives at most %Ln row(s) for one query.</source>
        <translation>
            <numerusform>源系统一次查询最多给出 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source gave exactly %1 rows, as one with a cap would, and no narrower window can show whether it has more.</source>
        <translation>源系统正好给出 %1 行，像是达到了上限，而又无法用更窄的时间窗口判断是否还有更多。</translation>
    </message>
    <message>
        <source>The source does not list in ascending order of the key.</source>
        <translation>源系统的列表没有按键升序排列。</translation>
    </message>
    <message>
        <source>The id %1 stands for more rows than a page holds.</source>
        <translation>ID %1 对应的行数超过了一页的容量。</translation>
    </message>
    <message>
        <source>The source&apos;s clock could not be tested. %1</source>
        <translation>无法检验源系统的时钟。%1</translation>
    </message>
    <message>
        <source>%1 It seems not to know the parameter &quot;%2&quot;.</source>
        <translation>%1它似乎不认识参数“%2”。</translation>
    </message>
    <message>
        <source>The source counted %1 and %2 arrived; its order may not be stable, or it lists a row twice.</source>
        <translation>源系统的计数是 %1，实际到达 %2；它的排序可能不稳定，也可能重复列出了某些行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; answers HTTP 404 for the detail of %2, and gives no other row&apos;s detail either.</source>
        <translation>请求 %2 的详情时，“%1”返回 HTTP 404，其他行的详情也取不到。</translation>
    </message>
    <message>
        <source>Check source.detail.path. If it is right, a gateway has lost the API: try again later.</source>
        <translation>请检查 source.detail.path。如果无误，说明网关找不到该接口，请稍后重试。</translation>
    </message>
    <message>
        <source>The id %1 came with two contents, and the source would not repeat its pages to show whether that was an edit.</source>
        <translation>ID %1 先后带来了两种内容，而源系统不允许重读这些页，无法判断这是不是一次修改。</translation>
    </message>
    <message>
        <source>The id %1 stands for several rows, which differ in %2. One would replace the other.</source>
        <translation>ID %1 对应多行，它们的 %2 不同。这些行会互相覆盖。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not unique. Set source.id to a field that is, such as the id of a line, or read one organisation in each strategy.</source>
        <translation>“%1”不唯一。请把 source.id 设为唯一的字段（例如明细行的 ID），或者让每个方案只读取一个组织。</translation>
    </message>
    <message>
        <source>The source had no detail for some rows that it listed. Their list rows are stored, and any details that the hub had stay.</source>
        <translation>源系统列出的部分行没有详情。这些行的列表数据已保存，数据中心原有的详情保持不变。</translation>
    </message>
    <message>
        <source>Some times at &quot;%1&quot; are in no form that is known, so their rows count as undated.</source>
        <translation>“%1”中有些时间的格式无法识别，这些行按无日期处理。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed row(s) were stamped before this pull&apos;s window. Either the source&apos;s time zone is not %1, its clock is slow, or it commits late. Pulls read a day further back while that lasts.</source>
        <translation>
            <numerusform>有 %Ln 行发生了变化，但时间戳早于本次拉取的时间窗口。可能是源系统的时区不是 %1、它的时钟偏慢，或者提交有延迟。在此期间，增量拉取会多往前读一天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading again, to be sure of %Ln missing or older row(s).</source>
        <translation>
            <numerusform>正在重新读取，以确认 %Ln 行缺失或变旧的数据。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), such as the id %1, came older than the hub has them, and were not stored. If the source has really gone back, a validation takes them.</source>
        <translation>
            <numerusform>有 %Ln 行（例如 ID %1）比数据中心里的版本更旧，因此没有保存。如果源系统确实回退了，全量校验会接受它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source gives the first page, and not the one after row %1. %2</source>
        <translation>源系统能给出第一页，却不给出第 %1 行之后的那一页。%2</translation>
    </message>
    <message>
        <source>Check source.paging and source.id against the API&apos;s manual. Probe can help.</source>
        <translation>请对照接口文档检查 source.paging 和 source.id。“探测”可以帮忙。</translation>
    </message>
    <message>
        <source>One row that came and one that left could hide a skipped row, so it is read again.</source>
        <translation>一增一删可能掩盖被跳过的行，因此再读一遍。</translation>
    </message>
    <message>
        <source>Rows kept coming and leaving, so no reading could be shown whole.</source>
        <translation>不断有行增加和离开，没有哪一遍能证实是完整的。</translation>
    </message>
    <message>
        <source>%1 More than that share one modification time.</source>
        <translation>%1而同一修改时间的行数超过了这个数。</translation>
    </message>
    <message>
        <source>%1 To read them in parts, the strategy needs a window with both LAST_SYNC_TIME and CURRENT_TIME.</source>
        <translation>%1要分段读取，方案的时间窗口须同时使用 LAST_SYNC_TIME 和 CURRENT_TIME。</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss %Ln row(s)</source>
        <translation>
            <numerusform>忽略这 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>That was its answer for the detail of %1. Try again later. If it means that there is none, set source.detail.missing_when.</source>
        <translation>这是它对 %1 的详情请求的答复。请稍后重试。如果这表示没有详情，请设置 source.detail.missing_when。</translation>
    </message>
    <message>
        <source>The source has more rows, and the strategy finds no way to a second page. Set source.paging as the API&apos;s manual says.</source>
        <translation>源系统还有更多行，但方案找不到读取第二页的方法。请按接口文档设置 source.paging。</translation>
    </message>
    <message>
        <source>The source says that it has more rows than it gave, and the strategy has no paging.</source>
        <translation>源系统表示还有未给出的行，而方案没有设置分页。</translation>
    </message>
    <message>
        <source>The source says that it has more rows, and its reply does not lead to them; check source.paging.next.</source>
        <translation>源系统表示还有更多行，但从响应中找不到下一页；请检查 source.paging.next。</translation>
    </message>
    <message>
        <source>Each organisation has its own copy of a row. Give the connection one to read.</source>
        <translation>每个组织各有一份相同编码的行。请在连接中指定要读取的组织。</translation>
    </message>
    <message>
        <source>The source has a page 0, whose rows the strategy would never read.</source>
        <translation>源系统有第 0 页，方案永远读不到这一页的行。</translation>
    </message>
    <message>
        <source>Set source.paging.first to 0.</source>
        <translation>请把 source.paging.first 设为 0。</translation>
    </message>
    <message>
        <source>The source gives rows since 1970 and none since 1980, so pulls would bring nothing.</source>
        <translation>从 1970 年起查询有数据，从 1980 年起查询却没有，因此增量拉取将什么也取不到。</translation>
    </message>
    <message>
        <source>Check the unit of the time parameters, such as milliseconds where seconds are wanted. Probe can find the right one.</source>
        <translation>请检查时间参数的单位，例如接口要的是秒却传了毫秒。“探测”可以找出正确的单位。</translation>
    </message>
    <message>
        <source>The source&apos;s clock is %1 ahead of this computer&apos;s. Windows follow the source&apos;s.</source>
        <translation>源系统时钟比本机快 %1，时间窗口以源系统时钟为准。</translation>
    </message>
    <message>
        <source>Asked for the detail of %1, the source gave that of %2.</source>
        <translation>请求的是 %1 的详情，源系统返回的却是 %2 的详情。</translation>
    </message>
    <message>
        <source>Check how the path or the parameters of source.detail send {{ID}}.</source>
        <translation>请检查 source.detail 的路径或参数是如何传入 {{ID}} 的。</translation>
    </message>
    <message>
        <source>That reply had rows, but others may be missing. Try again later. If the API says this with every success, set source.ok_when.</source>
        <translation>该响应带有数据行，但可能缺少其他行。请稍后重试。如果该 API 每次成功都这样返回，请设置 source.ok_when。</translation>
    </message>
    <message>
        <source>A reply had rows, and also said %1, so other rows may be missing.</source>
        <translation>某个响应带有数据行，同时又返回了 %1，因此可能缺少其他行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) went back to an older version, which the source gave in two reads. If it was a replica that lags, validate again once it has caught up.</source>
        <translation>
            <numerusform>有 %Ln 行回退到了较旧的版本，源系统连续两次都返回该版本。如果是只读副本延迟所致，请待其同步后再次全量校验。</numerusform>
        </translation>
    </message>
    <message>
        <source>The source gives rows such as %1 only with no time filter, so pulls would bring nothing.</source>
        <translation>只有不带时间过滤时，源系统才返回 %1 等行，因此增量拉取将取不到任何数据。</translation>
    </message>
    <message>
        <source>Check the time parameters: their unit, their form, and which is the start. Probe can find the right form.</source>
        <translation>请检查时间参数的单位、格式，以及起止是否写反。“探测”可以找出正确的格式。</translation>
    </message>
    <message>
        <source>The source gave the row %1 for a window that ends over a day before its &quot;%2&quot;. It filters by another time, such as that of creation, so pulls would miss edits.</source>
        <translation>查询窗口的终点比行 %1 的“%2”早一天以上，源系统却返回了该行。可见它是按其他时间（如创建时间）过滤的，增量拉取会漏掉修改。</translation>
    </message>
    <message>
        <source>Use the API&apos;s parameters for the modification time, or correct source.modified. If it has none, remove the time parameters, so that each pull reads all rows.</source>
        <translation>请改用该 API 按修改时间过滤的参数，或更正 source.modified。如果没有这类参数，请删除时间参数，让每次拉取都读取全部行。</translation>
    </message>
    <message>
        <source>A window around a row&apos;s own time did not bring the rows of that time. Check the connection&apos;s time zone and the modification field.</source>
        <translation>用某行自身时间前后的窗口查询，却未返回该时间的行。请检查连接的时区和修改时间字段。</translation>
    </message>
    <message>
        <source>A window around the time of the row %1 did not bring it. The source seems to filter by another time, such as that of creation, so pulls would miss edits.</source>
        <translation>用行 %1 的修改时间前后的窗口查询，却未返回该行。源系统可能是按其他时间（如创建时间）过滤的，增量拉取会漏掉修改。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AgeChart</name>
    <message>
        <source>Chart of modification times</source>
        <translation>修改时间分布图</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>No alert has fired. A strategy is watched while its schedules are on.</source>
        <translation>暂无告警。方案启用调度后即受监控。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>Send no more reminders</source>
        <translation>不再提醒</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>For 8 hours</source>
        <translation>8 小时</translation>
    </message>
    <message>
        <source>For a day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>For a week</source>
        <translation>1 周</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Go to the fix</source>
        <translation>前往处理</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>暂缓</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AlignedPanes</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Click a heading for the rows that differ in that field</source>
        <translation>点击列标题，查看该字段有差异的行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ArrivedDialog</name>
    <message>
        <source>It arrived</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>Mark as sent</source>
        <translation>标记为已推送</translation>
    </message>
    <message>
        <source>Its ID in the target</source>
        <translation>在目标中的 ID</translation>
    </message>
    <message>
        <source>Later updates need it, if their request has TARGET_ID.</source>
        <translation>若更新请求中含有 TARGET_ID，后续更新会用到此 ID。</translation>
    </message>
    <message>
        <source>Select one row to give its ID.</source>
        <translation>选中单行才能填写其 ID。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::AttentionList</name>
    <message>
        <source>Needs a person</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing needs a person.</source>
        <translation>没有需要人工处理的事项。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::BoundForm</name>
    <message>
        <source>Optional: a field</source>
        <translation>可选：字段</translation>
    </message>
    <message>
        <source>… equals</source>
        <translation>… 等于</translation>
    </message>
    <message>
        <source>Add a pass</source>
        <translation>添加轮次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>The preset %1 (%2)</source>
        <translation>预设 %1（%2）</translation>
    </message>
    <message>
        <source>Takes records of</source>
        <translation>记录来源方案</translation>
    </message>
    <message>
        <source>That strategy calls the source. This one has a mapping, a filter, a target and schedules of its own. The choice is final once it is saved.</source>
        <translation>由来源方案调用源系统，本方案有独立的映射、过滤、目标和调度。此项保存后不可更改。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>请求方法</translation>
    </message>
    <message>
        <source>GET, with the parameters in the query</source>
        <translation>GET，参数放在查询字符串中</translation>
    </message>
    <message>
        <source>POST, with the parameters as a JSON body</source>
        <translation>POST，参数作为 JSON 请求体</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Give the time filter {{LAST_SYNC_TIME}} and {{CURRENT_TIME}}. Without one, every pull reads all rows. Under each template is its value for the next pull, in the source&apos;s time zone.</source>
        <translation>请在时间过滤条件中使用 {{LAST_SYNC_TIME}} 和 {{CURRENT_TIME}}。没有时间过滤，每次拉取都会读取全部行。各模板下方显示下次拉取时的取值（源系统时区）。</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Add a header</source>
        <translation>添加请求头</translation>
    </message>
    <message>
        <source>Paging</source>
        <translation>分页</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>None: one reply has all rows</source>
        <translation>不分页：一次返回全部行</translation>
    </message>
    <message>
        <source>By page number</source>
        <translation>按页码</translation>
    </message>
    <message>
        <source>By offset</source>
        <translation>按偏移量</translation>
    </message>
    <message>
        <source>By cursor</source>
        <translation>按游标</translation>
    </message>
    <message>
        <source>By next link</source>
        <translation>按下一页链接</translation>
    </message>
    <message>
        <source>By the last key</source>
        <translation>按末行键值</translation>
    </message>
    <message>
        <source>Page parameter</source>
        <translation>页码参数</translation>
    </message>
    <message>
        <source>Offset parameter</source>
        <translation>偏移量参数</translation>
    </message>
    <message>
        <source>Cursor parameter</source>
        <translation>游标参数</translation>
    </message>
    <message>
        <source>Key parameter</source>
        <translation>键值参数</translation>
    </message>
    <message>
        <source>Next is at</source>
        <translation>下一页字段</translation>
    </message>
    <message>
        <source>A field of the reply; for a link, empty is the Link header</source>
        <translation>响应中的字段；按链接分页时，留空则取 Link 响应头</translation>
    </message>
    <message>
        <source>Counts from</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Page 1, or offset 0</source>
        <translation>页码从 1 起，偏移量从 0 起</translation>
    </message>
    <message>
        <source>Size parameter</source>
        <translation>每页行数参数</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>每页行数</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>In the reply</source>
        <translation>响应字段</translation>
    </message>
    <message>
        <source>Press Test, then click a field of the reply to fill these in.</source>
        <translation>点击“测试”，再点击响应中的字段即可填入。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行列表</translation>
    </message>
    <message>
        <source>Empty where the reply itself is the list</source>
        <translation>响应本身就是列表时留空</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>Without one, numbered pages are unproven</source>
        <translation>没有总数，按页码读取就无法证实完整</translation>
    </message>
    <message>
        <source>Success when</source>
        <translation>成功条件</translation>
    </message>
    <message>
        <source>In each row</source>
        <translation>行内字段</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Never changes, and no two rows share it</source>
        <translation>永不改变，且各行唯一</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>If that is empty</source>
        <translation>为空时改用</translation>
    </message>
    <message>
        <source>Optional, such as the creation time</source>
        <translation>可选，例如创建时间</translation>
    </message>
    <message>
        <source>Enabled when</source>
        <translation>启用条件</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>For a list that cannot give all its rows in one read, such as enabled and disabled ones.</source>
        <translation>适用于一次读不全的列表，例如启用和禁用的行需分开读取。</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>保护措施</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Each pull reads this much again, for rows committed late.</source>
        <translation>每次拉取都回读这段时长，以免漏掉延迟提交的行。</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>The end of the window</source>
        <translation>时间窗口的终点</translation>
    </message>
    <message>
        <source>The newest modification time seen</source>
        <translation>已读到的最新修改时间</translation>
    </message>
    <message>
        <source>Deletion brake</source>
        <translation>删除保护</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>A validation that misses more than this waits for a person.</source>
        <translation>全量校验发现的缺失超过此比例时，需人工确认。</translation>
    </message>
    <message>
        <source>Page limit</source>
        <translation>页数上限</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Detail is at</source>
        <translation>详情所在字段</translation>
    </message>
    <message>
        <source>Empty where it is the whole reply</source>
        <translation>整个响应就是详情时留空</translation>
    </message>
    <message>
        <source>Gone when</source>
        <translation>不存在的判定条件</translation>
    </message>
    <message>
        <source>Decrypt these fields into the hub</source>
        <translation>将这些字段解密后存入数据中心</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>加密字段</translation>
    </message>
    <message>
        <source>Your own variables</source>
        <translation>自定义变量</translation>
    </message>
    <message>
        <source>Write {{NAME}} in a request or a mapped field. A strategy&apos;s own comes before its connection&apos;s, and that before the workspace&apos;s.</source>
        <translation>在请求或映射字段中以 {{NAME}} 引用。优先级从高到低为：方案、连接、工作区。</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖方案</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Deliver after each pull</source>
        <translation>每次拉取后推送</translation>
    </message>
    <message>
        <source>Only between</source>
        <translation>限定时段</translation>
    </message>
    <message>
        <source>Any time, or such as 22:00-06:00</source>
        <translation>默认不限，也可填写如 22:00-06:00</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>It waits while a strategy that it depends on has failed or was never initialised.</source>
        <translation>所依赖的方案失败或尚未初始化时，本方案会等待。</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>运行顺序</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>It is watched while its schedules are on. Silence and lag count scheduled hours only.</source>
        <translation>启用调度后即受监控。静默和延迟只按调度时段计时。</translation>
    </message>
    <message>
        <source>Silent after</source>
        <translation>静默阈值</translation>
    </message>
    <message>
        <source>Lagging after</source>
        <translation>延迟阈值</translation>
    </message>
    <message>
        <source>Remind every</source>
        <translation>提醒间隔</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Repeatable: each row is an upsert by its key, so a kill or a lost reply loses nothing and repeats nothing.</source>
        <translation>可安全重试：每行按键 upsert，即使进程被终止或响应丢失，也不丢不重。</translation>
    </message>
    <message>
        <source>Repeatable: after a kill or a lost reply the call goes again under the same key. Nothing is lost, and nothing repeats if the target honours the key.</source>
        <translation>可安全重试：进程被终止或响应丢失后，会用同一幂等键重新调用。数据不会丢失；只要目标支持幂等键，也不会重复。</translation>
    </message>
    <message>
        <source>Repeatable: after a kill or a lost reply the call goes again. Nothing is lost, and nothing repeats if the target replaces a row that it has.</source>
        <translation>可安全重试：进程被终止或响应丢失后，会重新调用。数据不会丢失；只要目标会覆盖已有的行，也不会重复。</translation>
    </message>
    <message>
        <source>Not repeatable: a new row whose reply is lost waits for a person to say whether it arrived. An idempotency header or an upsert avoids that.</source>
        <translation>不可安全重试：新增行的响应丢失后，需人工确认是否送达。使用幂等请求头或 upsert 可避免这种情况。</translation>
    </message>
    <message>
        <source>Delivers to</source>
        <translation>推送至</translation>
    </message>
    <message>
        <source>Nowhere: the rows stay in the hub</source>
        <translation>不推送：数据只保留在数据中心</translation>
    </message>
    <message>
        <source>%1, over HTTP</source>
        <translation>%1，通过 HTTP</translation>
    </message>
    <message>
        <source>%1, into a table</source>
        <translation>%1，写入数据表</translation>
    </message>
    <message>
        <source>Nothing is sent. A target is a REST API or a database that has been added on Connections.</source>
        <translation>不推送任何数据。目标须是已在“连接”页添加的 REST API 或数据库。</translation>
    </message>
    <message>
        <source>The mapped row</source>
        <translation>映射后的行</translation>
    </message>
    <message>
        <source>The row in an envelope</source>
        <translation>单行，带外层包装</translation>
    </message>
    <message>
        <source>A batch: a list of rows</source>
        <translation>批量：行列表</translation>
    </message>
    <message>
        <source>A batch in an envelope</source>
        <translation>批量，带外层包装</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>Written on the JSON tab: %1</source>
        <translation>已在 JSON 标签页中定义：%1</translation>
    </message>
    <message>
        <source>Add to the envelope</source>
        <translation>添加外层字段</translation>
    </message>
    <message>
        <source>Wrap each row of the batch</source>
        <translation>包装批量中的每一行</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Rows a call</source>
        <translation>每次调用行数</translation>
    </message>
    <message>
        <source>Results are at</source>
        <translation>结果所在字段</translation>
    </message>
    <message>
        <source>Empty where the reply speaks for the whole batch</source>
        <translation>响应只返回整批结果时留空</translation>
    </message>
    <message>
        <source>Accepted when</source>
        <translation>接受条件</translation>
    </message>
    <message>
        <source>Result&apos;s id</source>
        <translation>结果的 ID</translation>
    </message>
    <message>
        <source>Optional: a field of a result</source>
        <translation>可选：结果中的字段</translation>
    </message>
    <message>
        <source>Result&apos;s key</source>
        <translation>结果的键</translation>
    </message>
    <message>
        <source>Empty where the results come in the order of the rows</source>
        <translation>结果与行的顺序一致时留空</translation>
    </message>
    <message>
        <source>Row&apos;s key</source>
        <translation>行的键</translation>
    </message>
    <message>
        <source>The mapped field that it equals, if named otherwise</source>
        <translation>与之对应的映射字段，名称不同时填写</translation>
    </message>
    <message>
        <source>Reading it back</source>
        <translation>回读目标</translation>
    </message>
    <message>
        <source>For comparisons. On the JSON tab, target.list takes all that a source does.</source>
        <translation>用于比对。在 JSON 标签页中，target.list 支持源的全部配置项。</translation>
    </message>
    <message>
        <source>List path</source>
        <translation>列表路径</translation>
    </message>
    <message>
        <source>Optional, such as /customers</source>
        <translation>可选，例如 /customers</translation>
    </message>
    <message>
        <source>Rows are at</source>
        <translation>行所在字段</translation>
    </message>
    <message>
        <source>Such as data.rows</source>
        <translation>例如 data.rows</translation>
    </message>
    <message>
        <source>Total is at</source>
        <translation>总数所在字段</translation>
    </message>
    <message>
        <source>Without it, a read is unproven</source>
        <translation>不填则无法证实读取完整</translation>
    </message>
    <message>
        <source>A row&apos;s id</source>
        <translation>行的 ID</translation>
    </message>
    <message>
        <source>No paging</source>
        <translation>不分页</translation>
    </message>
    <message>
        <source>A new row</source>
        <translation>新增行</translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation>幂等</translation>
    </message>
    <message>
        <source>Optional: a header, such as Idempotency-Key</source>
        <translation>可选：请求头，例如 Idempotency-Key</translation>
    </message>
    <message>
        <source>It is an upsert: made twice, it leaves one row</source>
        <translation>此请求为 upsert：重复调用也只产生一行</translation>
    </message>
    <message>
        <source>Its id is at</source>
        <translation>ID 所在字段</translation>
    </message>
    <message>
        <source>Optional, such as data.id; gives TARGET_ID</source>
        <translation>可选，例如 data.id；用作 TARGET_ID</translation>
    </message>
    <message>
        <source>A changed row</source>
        <translation>变更行</translation>
    </message>
    <message>
        <source>It has a request of its own, and is not sent like a new one</source>
        <translation>使用单独的请求，不按新增行推送</translation>
    </message>
    <message>
        <source>Disabling a row</source>
        <translation>禁用行</translation>
    </message>
    <message>
        <source>The target has a request for it</source>
        <translation>目标提供禁用接口</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Each mapped field goes into the column of its name.</source>
        <translation>每个映射字段写入同名列。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>The connection&apos;s own</source>
        <translation>使用连接的默认值</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The columns of a unique index</source>
        <translation>唯一索引包含的列</translation>
    </message>
    <message>
        <source>To disable a row</source>
        <translation>禁用行的方式</translation>
    </message>
    <message>
        <source>Do nothing</source>
        <translation>不处理</translation>
    </message>
    <message>
        <source>Set columns</source>
        <translation>更新指定列</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除该行</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>Leave it at the target as it is</source>
        <translation>在目标中保持不变</translation>
    </message>
    <message>
        <source>Disable it at the target</source>
        <translation>在目标中禁用</translation>
    </message>
    <message>
        <source>Send it like any other row</source>
        <translation>照常推送</translation>
    </message>
    <message>
        <source>A row that is no longer wanted</source>
        <translation>不再需要的行</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Left the filter</source>
        <translation>不再符合过滤条件</translation>
    </message>
    <message>
        <source>Fetch the detail of each row</source>
        <translation>拉取每一行的详情</translation>
    </message>
    <message>
        <source>A refused batch stores none of its rows</source>
        <translation>批次被拒绝时不会保存其中任何一行</translation>
    </message>
    <message>
        <source>Change brake</source>
        <translation>变更保护</translation>
    </message>
    <message>
        <source>Holds above</source>
        <translation>拦截比例</translation>
    </message>
    <message>
        <source>A larger share of rows that are disabled, emptied, replaced, or rewritten by an edit waits for a person.</source>
        <translation>被禁用、清空、替换或因修改定义而改写的行超过此比例时，等待人工批准。</translation>
    </message>
    <message>
        <source>Look for deletions once a day</source>
        <translation>每天检查一次删除</translation>
    </message>
    <message>
        <source>While it pulls on a schedule, a count that differs starts a validation.</source>
        <translation>定时拉取期间，如果两边的行数不一致，就启动全量校验。</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Special replies</source>
        <translation>特殊响应</translation>
    </message>
    <message>
        <source>For an API with codes of its own. Give a status, a field with its value, or both. The first rule that matches counts.</source>
        <translation>用于有自定义返回码的 API。可填写状态码、字段及其值，或两者都填。以第一条匹配的规则为准。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MaintenanceActions</name>
    <message>
        <source>Back up the workspace</source>
        <translation>备份工作区</translation>
    </message>
    <message>
        <source>Backups (*.sqlite)</source>
        <translation>备份文件 (*.sqlite)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>Backups (*.sqlite);;All files (*)</source>
        <translation>备份文件 (*.sqlite);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Replace this workspace&apos;s hub with %1?</source>
        <translation>用 %1 替换本工作区的数据中心？</translation>
    </message>
    <message>
        <source>All that was pulled, delivered or edited since is forgotten, and every schedule is turned off. The present hub is kept in the folder &quot;backups&quot;.</source>
        <translation>备份之后的拉取、推送和修改都不再保留，所有调度将被关闭。当前的数据中心会存放在“backups”文件夹中。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChangeView</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChannelDialog</name>
    <message>
        <source>New channel</source>
        <translation>新建通知渠道</translation>
    </message>
    <message>
        <source>Edit the channel</source>
        <translation>编辑通知渠道</translation>
    </message>
    <message>
        <source>Its URL and its signing key are kept in the keychain, and are never shown again.</source>
        <translation>URL 和签名密钥保存在密钥环中，之后不再显示。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>The robot checks a signature</source>
        <translation>机器人需校验签名</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>签名密钥</translation>
    </message>
    <message>
        <source>Allow plain http://</source>
        <translation>允许明文 http://</translation>
    </message>
    <message>
        <source>It gets no alerts. It is called once a minute, so that an outside monitor notices when that stops.</source>
        <translation>此渠道不接收告警，而是每分钟被调用一次，以便外部监控在调用中断时及时发现。</translation>
    </message>
    <message>
        <source>Or leave it empty, and set %1.</source>
        <translation>也可留空，改为设置 %1。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChannelView</name>
    <message>
        <source>Channels</source>
        <translation>通知渠道</translation>
    </message>
    <message>
        <source>Add a webhook, or a WeCom, DingTalk or Feishu robot, to be told while nobody is at this screen.</source>
        <translation>添加 Webhook 或企业微信、钉钉、飞书机器人，无人值守时也能收到通知。</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Nothing has been sent yet.</source>
        <translation>尚未发送任何内容。</translation>
    </message>
    <message>
        <source>New channel</source>
        <translation>新建通知渠道</translation>
    </message>
    <message>
        <source>Also show alerts on this desktop, while the console runs</source>
        <translation>控制台运行时，同时在本机桌面显示告警</translation>
    </message>
    <message>
        <source>Send test</source>
        <translation>发送测试通知</translation>
    </message>
    <message>
        <source>The desktop took the test.</source>
        <translation>测试通知已发送到桌面。</translation>
    </message>
    <message>
        <source>Sending a test to &quot;%1&quot;…</source>
        <translation>正在向“%1”发送测试通知…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; took the test.</source>
        <translation>“%1”已接收测试消息。</translation>
    </message>
    <message>
        <source>Remove the channel &quot;%1&quot;?</source>
        <translation>删除通知渠道“%1”？</translation>
    </message>
    <message>
        <source>Its secrets and its waiting notifications go with it.</source>
        <translation>其密钥和待发送的通知将一并删除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChartCard</name>
    <message>
        <source>Chart of rows</source>
        <translation>行数图表</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>已拉取</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Chart of calls</source>
        <translation>调用量图表</translation>
    </message>
    <message>
        <source>Calls in the busiest minute</source>
        <translation>每分钟调用峰值</translation>
    </message>
    <message>
        <source>HTTP 429</source>
        <translation>HTTP 429</translation>
    </message>
    <message>
        <source>Chart of response times</source>
        <translation>响应时间图表</translation>
    </message>
    <message>
        <source>Slowest (ms)</source>
        <translation>最慢（ms）</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>平均（ms）</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Response times</source>
        <translation>响应时间</translation>
    </message>
    <message>
        <source>Modification times</source>
        <translation>修改时间分布</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>in each %1</source>
        <translation>每 %1</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %Ln record(s) whose source lists no modification time.</source>
        <translation>
            <numerusform>另有 %Ln 条记录未显示：来源的列表不提供修改时间。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CheckPanel</name>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>It uses the form as it is now, and stores no row.</source>
        <translation>按表单当前内容测试，不保存任何数据。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>This step failed: %1.
%2</source>
        <translation>此步骤失败：%1。
%2</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ClauseGroup</name>
    <message>
        <source>And</source>
        <translation>且</translation>
    </message>
    <message>
        <source>A row passes where all of these hold</source>
        <translation>满足以下全部条件的行可通过</translation>
    </message>
    <message>
        <source>Or where all of these hold</source>
        <translation>或满足以下全部条件</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ClauseRow</name>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>不属于</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>大于等于</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>小于等于</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>介于</translation>
    </message>
    <message>
        <source>is like</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>is not like</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>不为空</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>Values, with commas between</source>
        <translation>多个值，以英文逗号分隔</translation>
    </message>
    <message>
        <source>Lowest, highest</source>
        <translation>最小值, 最大值</translation>
    </message>
    <message>
        <source>A part; % stands for any text</source>
        <translation>部分内容，% 代表任意文本</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>A field of the source</source>
        <translation>源字段</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ComparisonModel</name>
    <message>
        <source>Not wanted downstream</source>
        <translation>下游不需要</translation>
    </message>
    <message>
        <source>May be %1</source>
        <translation>可能是 %1</translation>
    </message>
    <message>
        <source>Source, as mapped</source>
        <translation>源系统（映射后）</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>数据中心</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1  ≠ %2</source>
        <translation>%1  ≠ %2</translation>
    </message>
    <message>
        <source>differs from %1</source>
        <translation>与 %1 不同</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ComparisonView</name>
    <message>
        <source>Search codes and values</source>
        <translation>搜索编码和值</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Show the rows whatever field they differ in</source>
        <translation>显示任意字段有差异的行</translation>
    </message>
    <message>
        <source>Show rows picked at random, to check by eye</source>
        <translation>随机抽取部分行，供人工核对</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Link records to the rows that the target has already, so that none is created twice</source>
        <translation>将记录关联到目标已有的行，避免重复创建</translation>
    </message>
    <message>
        <source>For the selected rows or, with none selected, all that are shown</source>
        <translation>作用于所选行；未选择时作用于显示的全部行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>Grouped by cause</source>
        <translation>按原因分组</translation>
    </message>
    <message>
        <source>Sample of %1</source>
        <translation>抽样 %1 行</translation>
    </message>
    <message>
        <source>Sample…</source>
        <translation>抽样…</translation>
    </message>
    <message>
        <source>Adopt %1…</source>
        <translation>认领 %1 行…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Only the newest comparison keeps its equal rows.</source>
        <translation>只有最近一次比对会保留一致的行。</translation>
    </message>
    <message>
        <source>No longer accept</source>
        <translation>取消接受</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
    <message>
        <source>Repair %1…</source>
        <translation>修复 %1 行…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CompensateDialog</name>
    <message>
        <source>Compensate</source>
        <translation>补漏</translation>
    </message>
    <message>
        <source>Reads a range of modification times again, to catch rows that were committed late. The watermark stays where it is.</source>
        <translation>按修改时间重新读取一段范围，补上延迟提交的行。水位保持不变。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>The last 3 days</source>
        <translation>最近 3 天</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>A range of my own</source>
        <translation>自定义范围</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Such as 2027-01-05 08:00, or three months ago</source>
        <translation>例如 2027-01-05 08:00，或“三个月前”</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ConnectionForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as erp</source>
        <translation>例如 erp</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Instance ID</source>
        <translation>实例 ID</translation>
    </message>
    <message>
        <source>Account ID</source>
        <translation>账套 ID</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>App ID</source>
        <translation>应用 ID</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>认证方式</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer 令牌</translation>
    </message>
    <message>
        <source>User and password</source>
        <translation>用户名和密码</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>OAuth 2 client credentials</source>
        <translation>OAuth 2 客户端凭据</translation>
    </message>
    <message>
        <source>Key goes in</source>
        <translation>密钥位置</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>查询参数</translation>
    </message>
    <message>
        <source>Key&apos;s name</source>
        <translation>密钥参数名</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>令牌地址</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>授权范围</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Send the credentials in the form, not as a header</source>
        <translation>通过表单而非请求头发送凭据</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Or its variable</source>
        <translation>或使用环境变量</translation>
    </message>
    <message>
        <source>Pace and network</source>
        <translation>限速与网络</translation>
    </message>
    <message>
        <source>Calls a minute</source>
        <translation>每分钟调用数</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>并发调用数</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Source&apos;s time zone</source>
        <translation>源系统时区</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>The system&apos;s, or such as http://proxy:3128</source>
        <translation>默认用系统代理，也可填写如 http://proxy:3128</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 证书文件</translation>
    </message>
    <message>
        <source>Allow plain http:// to another machine</source>
        <translation>允许通过明文 http:// 访问其他主机</translation>
    </message>
    <message>
        <source>Allow another machine without TLS</source>
        <translation>允许不经 TLS 连接其他主机</translation>
    </message>
    <message>
        <source>Kept in the system keychain</source>
        <translation>保存在系统密钥环中</translation>
    </message>
    <message>
        <source>Leave empty to keep it as it is</source>
        <translation>留空则保持不变</translation>
    </message>
    <message>
        <source>This variable is set, and is used in place of the keychain.</source>
        <translation>此变量已设置，将代替密钥环中的值。</translation>
    </message>
    <message>
        <source>The server&apos;s authority, as a PEM file</source>
        <translation>服务器的 CA 证书（PEM 文件）</translation>
    </message>
    <message>
        <source>A PEM file to trust beside the system&apos;s</source>
        <translation>系统证书之外额外信任的 PEM 文件</translation>
    </message>
    <message>
        <source>For MySQL or MariaDB, start with mysql://</source>
        <translation>MySQL 或 MariaDB 请以 mysql:// 开头</translation>
    </message>
    <message>
        <source>The user&apos;s password.</source>
        <translation>该用户的密码。</translation>
    </message>
    <message>
        <source>Ledger is named by</source>
        <translation>指定账套的方式</translation>
    </message>
    <message>
        <source>An instance ID</source>
        <translation>实例 ID</translation>
    </message>
    <message>
        <source>A fixed app key, as a test ledger is</source>
        <translation>固定的应用 Key（如沙箱账套）</translation>
    </message>
    <message>
        <source>App key</source>
        <translation>应用 Key</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>IDC 域名</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Session, signed with SHA-256</source>
        <translation>会话登录，SHA-256 签名</translation>
    </message>
    <message>
        <source>Session, signed with SHA-1</source>
        <translation>会话登录，SHA-1 签名</translation>
    </message>
    <message>
        <source>Each call signed, as for Kingdee&apos;s gateway</source>
        <translation>每次调用都签名（金蝶网关）</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>Its code, such as 100; empty reads all</source>
        <translation>组织编码，例如 100；留空则读取全部组织</translation>
    </message>
    <message>
        <source>The client secret, a colon and the app secret.</source>
        <translation>依次填写客户端密钥、英文冒号和应用密钥。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ConnectionsPage</name>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>No connections yet</source>
        <translation>暂无连接</translation>
    </message>
    <message>
        <source>A connection says how to reach and sign in to one Kingdee ledger, REST API or database.</source>
        <translation>连接定义了一个金蝶账套、REST API 或数据库的访问地址和认证方式。</translation>
    </message>
    <message>
        <source>Discard the changes to this connection?</source>
        <translation>放弃对此连接的更改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>这些更改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The connection is saved, but not its secret.
%1</source>
        <translation>连接已保存，但密钥未能保存。
%1</translation>
    </message>
    <message>
        <source>Saved. A strategy says what to pull from it.</source>
        <translation>已保存。接下来可用方案指定要拉取的数据。</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;?</source>
        <translation>删除连接“%1”？</translation>
    </message>
    <message>
        <source>Its secret is erased from the keychain.</source>
        <translation>其密钥将从密钥环中清除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>Say which it is…</source>
        <translation>说明是哪个系统…</translation>
    </message>
    <message>
        <source>Open the strategy</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Compare and adopt</source>
        <translation>对账并认领</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CountChips</name>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CoverageBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Nothing is proven until the full init has ended</source>
        <translation>全量初始化结束前，无法证实完整</translation>
    </message>
    <message>
        <source>The oldest row</source>
        <translation>最早的行</translation>
    </message>
    <message>
        <source>Watermark %1</source>
        <translation>水位 %1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::CronBuilder</name>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟一次</translation>
    </message>
    <message>
        <source>Every 5 minutes</source>
        <translation>每 5 分钟</translation>
    </message>
    <message>
        <source>Every 10 minutes</source>
        <translation>每 10 分钟</translation>
    </message>
    <message>
        <source>Every 15 minutes</source>
        <translation>每 15 分钟</translation>
    </message>
    <message>
        <source>Every 30 minutes</source>
        <translation>每 30 分钟</translation>
    </message>
    <message>
        <source>On the hour</source>
        <translation>整点</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every 2 hours</source>
        <translation>每 2 小时</translation>
    </message>
    <message>
        <source>Every 6 hours</source>
        <translation>每 6 小时</translation>
    </message>
    <message>
        <source>By day, 8 to 22</source>
        <translation>白天，8 点至 22 点</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Any day of the week</source>
        <translation>不限星期</translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation>周一至周五</translation>
    </message>
    <message>
        <source>Weekends</source>
        <translation>周末</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>不限日期</translation>
    </message>
    <message>
        <source>The first of the month</source>
        <translation>每月 1 日</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>The first of each quarter</source>
        <translation>每季度首月</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DeliveriesPage</name>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Show what would be sent, and send nothing</source>
        <translation>只显示将推送的内容，不实际推送</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>No strategy has a target</source>
        <translation>尚无方案设置目标</translation>
    </message>
    <message>
        <source>Give a strategy a target in its editor, and what it sends and still owes is shown here.</source>
        <translation>在编辑器中为方案设置目标后，这里会显示已推送和待推送的数据。</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>推送至 %1</translation>
    </message>
    <message>
        <source>Open the strategy</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>See its calls</source>
        <translation>查看调用</translation>
    </message>
    <message>
        <source>There is nothing to deliver until a full init has brought records.</source>
        <translation>全量初始化取得记录后，才有数据可推送。</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. A dry run shows what would be.</source>
        <translation>尚未推送任何数据。可通过预演查看将推送的内容。</translation>
    </message>
    <message>
        <source>Say which it is…</source>
        <translation>确认目标情况…</translation>
    </message>
    <message>
        <source>Dry run…</source>
        <translation>预演…</translation>
    </message>
    <message>
        <source>Deliver now</source>
        <translation>立即推送</translation>
    </message>
    <message>
        <source>Open the connection</source>
        <translation>打开连接</translation>
    </message>
    <message>
        <source>Compare and adopt</source>
        <translation>对账并认领</translation>
    </message>
    <message>
        <source>See the plan…</source>
        <translation>查看变更清单…</translation>
    </message>
    <message>
        <source>Approve and deliver</source>
        <translation>批准并推送</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DemoBar</name>
    <message>
        <source>A made-up ledger on this machine, which keeps changing. Nothing here is kept.</source>
        <translation>这是本机上的模拟账套，数据会不断变化。此处内容均不保留。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Leave the demo</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Faults (%1 on)</source>
        <translation>故障（已开启 %1 项）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DependencyGraph</name>
    <message>
        <source>Dependencies</source>
        <translation>依赖关系</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 在 %2 之后</translation>
    </message>
    <message>
        <source>No strategy depends on another. Name its prerequisites on a strategy&apos;s Schedules tab.</source>
        <translation>方案之间暂无依赖。可在方案的“调度”标签页中指定前置方案。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DictionariesPage</name>
    <message>
        <source>Dictionaries</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>待映射</translation>
    </message>
    <message>
        <source>New dictionary</source>
        <translation>新建字典</translation>
    </message>
    <message>
        <source>No dictionaries yet</source>
        <translation>暂无字典</translation>
    </message>
    <message>
        <source>A dictionary turns a source&apos;s values into a target&apos;s, such as 1 into VIP, for every strategy that uses it.</source>
        <translation>映射字典将源值转换为目标值（如 1 转为 VIP），对所有引用它的方案生效。</translation>
    </message>
    <message>
        <source>Inbox (%1)</source>
        <translation>待映射（%1）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DictionaryPanel</name>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>被 %1 引用</translation>
    </message>
    <message>
        <source>Used by %1 fields</source>
        <translation>被 %1 个字段引用</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Discard the changes to &quot;%1&quot;?</source>
        <translation>放弃对“%1”的更改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>这些更改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>已保存为版本 %1。</translation>
    </message>
    <message>
        <source>Export the saved entries</source>
        <translation>导出已保存的条目</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Excel 工作簿 (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Restored version %1</source>
        <translation>恢复自版本 %1</translation>
    </message>
    <message>
        <source>Remove the dictionary &quot;%1&quot;?</source>
        <translation>删除字典“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>No strategy uses it yet</source>
        <translation>尚无方案引用</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DoctorDialog</name>
    <message>
        <source>Check this installation</source>
        <translation>环境自检</translation>
    </message>
    <message>
        <source>A support bundle holds these findings, the definitions and the latest runs, with no secret and no record.</source>
        <translation>支持包含有以下检查结果、项目配置和最近的运行情况，不含任何密钥和记录。</translation>
    </message>
    <message>
        <source>Save a support bundle…</source>
        <translation>保存支持包…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>保存支持包</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Saved to %1. It is plain text, so you can read it before sending it.</source>
        <translation>已保存到 %1。它是纯文本，发送前可以先自行查看。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DriftTrend</name>
    <message>
        <source>%1, %2: %3 different</source>
        <translation>%1，%2：%3 行有差异</translation>
    </message>
    <message>
        <source>Drift over time</source>
        <translation>偏差趋势</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DryRunDialog</name>
    <message>
        <source>Dry run</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>Nothing has been sent. These are the first calls of each kind.</source>
        <translation>未实际推送。以下是每类调用的前几次。</translation>
    </message>
    <message>
        <source>Deliver now</source>
        <translation>立即推送</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::EntryEditor</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>Duplicates and look-alikes</source>
        <translation>重复项和相似项</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Holds its row</source>
        <translation>挂起该行</translation>
    </message>
    <message>
        <source>Passes through</source>
        <translation>原样透传</translation>
    </message>
    <message>
        <source>Becomes a default</source>
        <translation>使用默认值</translation>
    </message>
    <message>
        <source>An unknown value</source>
        <translation>未知值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>An empty value</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看这些项</translation>
    </message>
    <message>
        <source>%1 source values differ only in spaces, case or full-width forms.</source>
        <translation>有 %1 个源值仅空格、大小写或全半角不同。</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>已保存为版本 %1。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::EntryGrid</name>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Nothing was pasted, because row %1 of the clipboard has more than two columns. Copy only the source and the target values.</source>
        <translation>剪贴板第 %1 行超过两列，未粘贴任何内容。请只复制源值和目标值。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::EntryModel</name>
    <message>
        <source>Given %1 times</source>
        <translation>出现 %1 次</translation>
    </message>
    <message>
        <source>Looks like &quot;%1&quot;</source>
        <translation>与“%1”相似</translation>
    </message>
    <message>
        <source>Was &quot;%1&quot;</source>
        <translation>原为“%1”</translation>
    </message>
    <message>
        <source>New, with an empty target</source>
        <translation>新增，目标值为空</translation>
    </message>
    <message>
        <source>New, for an empty value</source>
        <translation>新增，用于空值</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>For an empty value</source>
        <translation>用于空值</translation>
    </message>
    <message>
        <source>Source value</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>Target value</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Type or paste here</source>
        <translation>在此输入或粘贴</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ProbePane</name>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Click a field, or press Return on it, to use it in the strategy.</source>
        <translation>点击字段或在字段上按 Return，即可用于方案。</translation>
    </message>
    <message>
        <source>Read a page or two (%1)</source>
        <translation>试读一两页（%1）</translation>
    </message>
    <message>
        <source>Find out what the API really does</source>
        <translation>探明 API 的实际行为</translation>
    </message>
    <message>
        <source>Waiting for the source</source>
        <translation>正在等待源系统响应</translation>
    </message>
    <message>
        <source>Test again to read with these settings.</source>
        <translation>请重新测试，按当前设置读取。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Test shows each request here as it was sent, without its secrets.</source>
        <translation>测试后，这里会显示实际发出的每个请求（不含密钥）。</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Try the draft; nothing is stored.</source>
        <translation>测试当前草稿，不保存任何数据。</translation>
    </message>
    <message>
        <source>Edited since the last Test.</source>
        <translation>上次测试后有修改。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>正在探测…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Test shows the first rows here.</source>
        <translation>测试后，这里会显示前几行。</translation>
    </message>
    <message>
        <source>No rows were read.</source>
        <translation>未读取到任何行。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ExportProjectDialog</name>
    <message>
        <source>Export the project file</source>
        <translation>导出项目文件</translation>
    </message>
    <message>
        <source>A strategy comes with the connections, dictionaries and other strategies that it needs. The file holds no secret and no record.</source>
        <translation>导出单个方案时，会带上它所需的连接、字典和其他方案。文件中不含任何密钥和记录。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>导出范围</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>%1 The file has a secret variable in the place of each.</source>
        <translation>%1文件中已逐一换成密钥变量。</translation>
    </message>
    <message>
        <source>Move to the keychain…</source>
        <translation>移入密钥环…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FieldRow</name>
    <message>
        <source>As it is</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>明细行</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值列表</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Insert a field or a filter</source>
        <translation>插入字段或过滤器</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A list of the items written here</source>
        <translation>由此处填写的各项组成列表</translation>
    </message>
    <message>
        <source>An object for each item of a list in the source</source>
        <translation>源列表的每一项生成一个对象</translation>
    </message>
    <message>
        <source>A value for each item of a list in the source</source>
        <translation>源列表的每一项生成一个值</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Required: a row in which it is empty is held</source>
        <translation>必填：此字段为空的行将被挂起</translation>
    </message>
    <message>
        <source>A constant, or {{ for a field</source>
        <translation>常量，或输入 {{ 引用字段</translation>
    </message>
    <message>
        <source>The source&apos;s list</source>
        <translation>源数据中的列表</translation>
    </message>
    <message>
        <source>Made of what follows</source>
        <translation>由下列内容组成</translation>
    </message>
    <message>
        <source>An item</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>Each value</source>
        <translation>每个值</translation>
    </message>
    <message>
        <source>Lines in this record: %1. Below is the first.</source>
        <translation>此记录有 %1 条明细行，下面是第一条。</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加列表项</translation>
    </message>
    <message>
        <source>Add a field to the line</source>
        <translation>添加明细行字段</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FileDialog</name>
    <message>
        <source>Compare with a file</source>
        <translation>与文件比对</translation>
    </message>
    <message>
        <source>A whole CSV or xlsx export of the downstream system. Its columns pair with the mapped fields by name, or as Rules says.</source>
        <translation>下游系统完整导出的 CSV 或 xlsx 文件。各列按名称或“规则”中的设置与映射字段对应。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>字符编码</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The first that has a table</source>
        <translation>第一个有数据的工作表</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>列：%1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FilterDialog</name>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Date pattern</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>关联查找</translation>
    </message>
    <message>
        <source>It stands in for a value that is missing, null or only spaces.</source>
        <translation>值缺失、为 null 或只含空格时，以此代替。</translation>
    </message>
    <message>
        <source>Every occurrence is replaced. Case and spaces count.</source>
        <translation>替换所有匹配项，区分大小写和空格。</translation>
    </message>
    <message>
        <source>yyyy is the year, MM the month, dd the day, HH the hour, mm the minute and ss the second, in the source&apos;s time zone.</source>
        <translation>yyyy 为年，MM 为月，dd 为日，HH 为时，mm 为分，ss 为秒，按源系统时区。</translation>
    </message>
    <message>
        <source>Finds the record that this value names. A row whose record or target id is not there yet waits, and goes when it is.</source>
        <translation>查找此值对应的记录。若记录或其目标 ID 尚不存在，该行会等待，就绪后再推送。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Put in its place</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>In the strategy</source>
        <translation>查找的方案</translation>
    </message>
    <message>
        <source>This value is its</source>
        <translation>匹配字段</translation>
    </message>
    <message>
        <source>Take its</source>
        <translation>取值字段</translation>
    </message>
    <message>
        <source>There is no saved strategy to look into yet.</source>
        <translation>还没有已保存的方案可供查找。</translation>
    </message>
    <message>
        <source>Id at the source</source>
        <translation>源系统 ID</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Permanent id in the hub</source>
        <translation>数据中心永久 ID</translation>
    </message>
    <message>
        <source>Id at its target</source>
        <translation>目标 ID</translation>
    </message>
    <message>
        <source>Mapped field %1</source>
        <translation>映射字段 %1</translation>
    </message>
    <message>
        <source>Source field %1</source>
        <translation>源字段 %1</translation>
    </message>
    <message>
        <source>The first field cannot be empty.</source>
        <translation>第一项不能为空。</translation>
    </message>
    <message>
        <source>}} ends a placeholder, and cannot stand inside one.</source>
        <translation>}} 是占位符的结束标记，不能出现在占位符内。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FindingsView</name>
    <message numerus="yes">
        <source>Probe makes at most %Ln read-only call(s) to see what the API really does with the time window, pages, order, its clock, and disabled or undated rows.</source>
        <translation>
            <numerusform>探测最多发起 %Ln 次只读调用，查明 API 在时间窗口、分页、排序、时钟，以及禁用行和无时间戳行上的实际行为。</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>探测结果</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>应用：%1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Grid</name>
    <message>
        <source>Clear the selection, to act on all the rows that are shown (Esc)</source>
        <translation>取消选择，以对显示的全部行操作（Esc）</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::DesktopNotifier</name>
    <message>
        <source>See the Alerts page.</source>
        <translation>请查看“告警”页。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ImportDialog</name>
    <message>
        <source>Import a sheet into %1</source>
        <translation>将表格导入 %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx</source>
        <translation>CSV、TSV 或 xlsx</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>字符编码</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Is a header</source>
        <translation>是表头</translation>
    </message>
    <message>
        <source>Is an entry</source>
        <translation>是条目</translation>
    </message>
    <message>
        <source>Source values</source>
        <translation>源值</translation>
    </message>
    <message>
        <source>Target values</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Trim spaces around values</source>
        <translation>去除值的首尾空格</translation>
    </message>
    <message>
        <source>Allow empty values</source>
        <translation>允许空值</translation>
    </message>
    <message>
        <source>Remove the entries that the sheet lacks</source>
        <translation>删除表格中没有的条目</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>从 %1 导入</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a sheet with a header, then source and target value.
What it adds and changes shows here before anything is stored.</source>
        <translation>请选择表格：首行为表头，其后为源值和目标值。
保存前，可在此预览新增和变更的内容。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>Working out the effect on records…</source>
        <translation>正在计算对记录的影响…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ImportProjectDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>What has the same name is replaced, and nothing is removed. A strategy keeps its records and its earlier versions.</source>
        <translation>同名的配置会被替换，不会删除任何内容。方案的记录和历史版本都会保留。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::InboxView</name>
    <message>
        <source>Unmapped values</source>
        <translation>待映射的值</translation>
    </message>
    <message>
        <source>Every value has an entry</source>
        <translation>所有值均已映射</translation>
    </message>
    <message>
        <source>A value that a dictionary lacks waits here with its rows, and is never guessed.</source>
        <translation>字典中缺少的值会连同相关行在此等待处理，绝不靠猜测映射。</translation>
    </message>
    <message>
        <source>Mapped in the inbox</source>
        <translation>在待映射中添加</translation>
    </message>
    <message>
        <source>Mapped to &quot;%1&quot;. The rows go out with the next delivery.</source>
        <translation>已映射为“%1”。相关行将在下次推送时发出。</translation>
    </message>
    <message>
        <source>Moved. The rows are released.</source>
        <translation>已迁移，相关行已解除挂起。</translation>
    </message>
    <message>
        <source>Kept. The rows are released.</source>
        <translation>已沿用，相关行已解除挂起。</translation>
    </message>
    <message>
        <source>Target value</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>示例行</translation>
    </message>
    <message>
        <source>Sample rows; double-click one to open it</source>
        <translation>示例行，双击可打开</translation>
    </message>
    <message>
        <source>Only the %1 values with the most rows are listed.</source>
        <translation>仅列出涉及行数最多的 %1 个值。</translation>
    </message>
    <message>
        <source>An empty value</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>Move the entry from %1</source>
        <translation>从 %1 迁移条目</translation>
    </message>
    <message>
        <source>Choose a value</source>
        <translation>请选择一个值</translation>
    </message>
    <message>
        <source>%1 values of %2</source>
        <translation>%2 的 %1 个值</translation>
    </message>
    <message>
        <source>Move the entries</source>
        <translation>迁移这些条目</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Move the entry</source>
        <translation>迁移条目</translation>
    </message>
    <message>
        <source>Keep the entry for this record</source>
        <translation>此记录沿用该条目</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::JsonTab</name>
    <message>
        <source>The strategy as JSON</source>
        <translation>方案的 JSON</translation>
    </message>
    <message>
        <source>Not taken over yet: %1</source>
        <translation>尚未生效：%1</translation>
    </message>
    <message>
        <source>a strategy is an object in { }</source>
        <translation>方案应是用 { } 括起的对象</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MainMenu</name>
    <message>
        <source>Open the demo</source>
        <translation>打开演示</translation>
    </message>
    <message>
        <source>Import a project file…</source>
        <translation>导入项目文件…</translation>
    </message>
    <message>
        <source>Export the project file…</source>
        <translation>导出项目文件…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Storage and retention…</source>
        <translation>存储与保留期限…</translation>
    </message>
    <message>
        <source>Check this installation…</source>
        <translation>环境自检…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>About Tidemark</source>
        <translation>关于 Tidemark</translation>
    </message>
    <message>
        <source>Tidemark %1, built with Qt %2.
Workspace: %3</source>
        <translation>Tidemark %1，基于 Qt %2 构建。
工作区：%3</translation>
    </message>
    <message>
        <source>Import a project file</source>
        <translation>导入项目文件</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON 文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Exported to %1, without secrets.</source>
        <translation>已导出到 %1，不含密钥。</translation>
    </message>
    <message>
        <source>Move credentials to the keychain…</source>
        <translation>把凭据移入密钥环…</translation>
    </message>
    <message>
        <source>Move to the keychain…</source>
        <translation>移入密钥环…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MainWindow</name>
    <message>
        <source>%1 – Tidemark</source>
        <translation>%1 – Tidemark</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Tidemark (demo)</source>
        <translation>Tidemark（演示）</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Open the workspace again</source>
        <translation>重新打开工作区</translation>
    </message>
    <message>
        <source>Open another</source>
        <translation>打开其他工作区</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Check this installation…</source>
        <translation>环境自检…</translation>
    </message>
    <message>
        <source>It cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Show the console</source>
        <translation>显示控制台</translation>
    </message>
    <message>
        <source>Quit, and stop the schedules</source>
        <translation>退出并停止调度</translation>
    </message>
    <message>
        <source>Tidemark is running the schedules</source>
        <translation>Tidemark 正在运行调度</translation>
    </message>
    <message>
        <source>Quit it from this icon.</source>
        <translation>可通过此图标退出。</translation>
    </message>
    <message>
        <source>Quit, and stop the schedules of %1?</source>
        <translation>退出并停止 %1 的调度？</translation>
    </message>
    <message>
        <source>Nothing is pulled, delivered or alerted until a console or &quot;tidemark daemon&quot; runs.</source>
        <translation>在控制台或“tidemark daemon”启动之前，不会拉取、推送或告警。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MappingForm</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>What each row becomes, in Records, exports and at the target. With no fields, it stays as the source sent it.</source>
        <translation>定义每一行在“记录”页、导出文件和目标中的内容。不设字段则保持源系统返回的原样。</translation>
    </message>
    <message>
        <source>Row filter</source>
        <translation>行过滤</translation>
    </message>
    <message>
        <source>A row outside it is kept in the hub, and is not sent.</source>
        <translation>不符合条件的行保留在数据中心，但不推送。</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>添加过滤条件</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MappingPane</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Mapped row</source>
        <translation>映射后的行</translation>
    </message>
    <message>
        <source>Source row</source>
        <translation>源数据行</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Preview a code, a name or an id</source>
        <translation>输入编码、名称或 ID 预览</translation>
    </message>
    <message>
        <source>No record matches.</source>
        <translation>没有匹配的记录。</translation>
    </message>
    <message>
        <source>The hub has no records of it yet. A Test reads a few to map, and stores none.</source>
        <translation>数据中心还没有此方案的记录。“测试”可读取几行用于映射，不会保存。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The hub has no records of it yet, so these are the rows of the last Test.</source>
        <translation>数据中心还没有此方案的记录，以下是上次测试读到的行。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The source has no rows.</source>
        <translation>源系统没有数据。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MoveCredentialsDialog</name>
    <message>
        <source>Move credentials to the keychain</source>
        <translation>把凭据移入密钥环</translation>
    </message>
    <message>
        <source>These were typed into definitions, so the hub and its backups hold them in clear. Each becomes a secret variable, and the same is sent as before.</source>
        <translation>这些凭据直接写在定义里，因此以明文保存在数据中心及其备份中。移动后各自成为密钥变量，发送的内容不变。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::MoveDialog</name>
    <message>
        <source>Send the secret there?</source>
        <translation>把密钥发往该地址？</translation>
    </message>
    <message>
        <source>Which system is it?</source>
        <translation>这是哪个系统？</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>它是</translation>
    </message>
    <message>
        <source>the same system</source>
        <translation>同一个系统</translation>
    </message>
    <message>
        <source>a new system</source>
        <translation>新系统</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>It has the same rows, so runs go on from where they were.</source>
        <translation>其中的行没有变，运行将从原来的位置继续。</translation>
    </message>
    <message>
        <source>The records, runs and target ids of these strategies leave the hub, and are kept in a backup. Nothing is removed from a target.</source>
        <translation>这些方案的记录、运行和目标 ID 将移出数据中心，并保留在一份备份中。不会删除目标中的任何内容。</translation>
    </message>
    <message>
        <source>The ids that the old one gave are forgotten, and the rollout starts again.</source>
        <translation>旧系统返回的 ID 将被清除，上线流程重新开始。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NameDialog</name>
    <message>
        <source>New dictionary</source>
        <translation>新建字典</translation>
    </message>
    <message>
        <source>Rename the dictionary</source>
        <translation>重命名字典</translation>
    </message>
    <message>
        <source>A mapped field uses it by this name, as in {{type|dict:customer_type}}.</source>
        <translation>映射字段通过此名称引用字典，如 {{type|dict:customer_type}}。</translation>
    </message>
    <message>
        <source>The fields that use it follow, and it keeps its versions.</source>
        <translation>引用它的字段会同步更新，历史版本保留。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NewStrategyDialog</name>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>A preset knows how to read one list whole, disabled rows included. Any other API is described in the editor.</source>
        <translation>预设可完整读取一类列表，包括已禁用的行。其他 API 请在编辑器中配置。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Pulled from a connection</source>
        <translation>从连接拉取</translation>
    </message>
    <message>
        <source>Taken from another strategy</source>
        <translation>取自其他方案</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Decrypt phones, addresses and accounts into the hub</source>
        <translation>将电话、地址和账号解密后存入数据中心</translation>
    </message>
    <message>
        <source>One pull then feeds both. The new one has its own mapping, filter and target.</source>
        <translation>拉取一次即可供两个方案使用。新方案有独立的映射、过滤和目标。</translation>
    </message>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>Fetch the detail of each row, with a call of its own</source>
        <translation>拉取每一行的详情（每行一次调用）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::NoteDialog</name>
    <message>
        <source>Accept the difference</source>
        <translation>接受差异</translation>
    </message>
    <message>
        <source>It no longer counts, here or in later comparisons, until either value changes.</source>
        <translation>本次及以后的比对都不再计入此差异，直到任一侧的值发生变化。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>接受理由</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::OutboxView</name>
    <message>
        <source>Search code, name or ID</source>
        <translation>搜索编码、名称或 ID</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Show the rows of every batch</source>
        <translation>显示所有批次的行</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Let refused or skipped rows go again, and those in doubt that did not arrive</source>
        <translation>重新推送被拒、已跳过以及存疑但实际未送达的行</translation>
    </message>
    <message>
        <source>It arrived…</source>
        <translation>已送达…</translation>
    </message>
    <message>
        <source>Say that the target has rows that are in doubt</source>
        <translation>确认存疑的行已送达目标</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Leave rows unsent until they change</source>
        <translation>跳过这些行，有变更后再推送</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>重新推送</translation>
    </message>
    <message>
        <source>Send accepted rows again</source>
        <translation>重新推送已被接受的行</translation>
    </message>
    <message>
        <source>Create anew…</source>
        <translation>重新创建…</translation>
    </message>
    <message>
        <source>Say that the target no longer has rows, so that they are created anew</source>
        <translation>声明目标已没有这些行，以便重新创建</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>For the selection:</source>
        <translation>对所选行：</translation>
    </message>
    <message>
        <source>Look in the target first. A row that it has after all may be created a second time.</source>
        <translation>请先到目标中核实。目标中已有的行可能被重复创建。</translation>
    </message>
    <message>
        <source>Send as new</source>
        <translation>按新增推送</translation>
    </message>
    <message>
        <source>Those that the target has accepted go with the next delivery.</source>
        <translation>其中目标已接受的行将在下次推送时重发。</translation>
    </message>
    <message>
        <source>Open the inbox</source>
        <translation>打开待映射</translation>
    </message>
    <message>
        <source>Its story</source>
        <translation>查看履历</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::OverviewPage</name>
    <message>
        <source>Records in the hub</source>
        <translation>数据中心记录数</translation>
    </message>
    <message>
        <source>Rows pulled</source>
        <translation>拉取行数</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>写入行数</translation>
    </message>
    <message>
        <source>Rows failed</source>
        <translation>失败行数</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>体验演示</translation>
    </message>
    <message>
        <source>Add a real connection</source>
        <translation>添加真实连接</translation>
    </message>
    <message>
        <source>Welcome to Tidemark</source>
        <translation>欢迎使用 Tidemark</translation>
    </message>
    <message>
        <source>Pull master data from Kingdee or any paged REST API, and see the proof that no row was lost. The demo needs no account.</source>
        <translation>从金蝶或任意分页 REST API 拉取主数据，一行不漏，有据可查。体验演示无需账号。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>No strategies yet. Add one on the Strategies page.</source>
        <translation>暂无方案。请到“方案”页添加。</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>需人工处理</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>全部方案</translation>
    </message>
    <message>
        <source>Last 3 minutes</source>
        <translation>最近 3 分钟</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近 1 天</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近 1 周</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>最近 1 个月</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::OverviewStrip</name>
    <message>
        <source>Overview of the differences</source>
        <translation>差异概览</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ParameterRow</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value, or {{ for a variable</source>
        <translation>值，或输入 {{ 引用变量</translation>
    </message>
    <message>
        <source>A later line replaces this one, so it is not sent.</source>
        <translation>此项被后面的同名项覆盖，不会发送。</translation>
    </message>
    <message>
        <source>It is not sent until it has a name.</source>
        <translation>填写名称后才会发送。</translation>
    </message>
    <message>
        <source>This is not of the type %1, so it is sent as text.</source>
        <translation>此值不是“%1”类型，将按文本发送。</translation>
    </message>
    <message>
        <source>name or filter.from</source>
        <translation>name 或 filter.from</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PassRow</name>
    <message>
        <source>Its rows say whether they are enabled</source>
        <translation>启用状态以各行数据为准</translation>
    </message>
    <message>
        <source>It lists the enabled rows</source>
        <translation>返回启用的行</translation>
    </message>
    <message>
        <source>It lists the disabled rows</source>
        <translation>返回禁用的行</translation>
    </message>
    <message>
        <source>Add a parameter to this pass</source>
        <translation>为此轮次添加参数</translation>
    </message>
    <message>
        <source>What the pass lists</source>
        <translation>此轮次返回的内容</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PlanDialog</name>
    <message>
        <source>The change brake&apos;s plan</source>
        <translation>变更保护的变更清单</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>示例行</translation>
    </message>
    <message>
        <source>Go to the version before this edit</source>
        <translation>转到这次修改之前的版本</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::PreviewRows</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ProposalBar</name>
    <message>
        <source>Use these</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Found in the reply</source>
        <translation>从响应中识别到</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::QeasyDialog</name>
    <message>
        <source>Import report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import from Qeasy</source>
        <translation>从轻易云导入</translation>
    </message>
    <message>
        <source>Qeasy definition</source>
        <translation>轻易云定义</translation>
    </message>
    <message>
        <source>Paste a definition here</source>
        <translation>在此粘贴定义</translation>
    </message>
    <message>
        <source>The one that fits</source>
        <translation>自动匹配</translation>
    </message>
    <message>
        <source>What becomes of each key and field shows here.</source>
        <translation>这里会显示每个配置项和字段的转换结果。</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>An action, a source with its target, or a list of them. Nothing is stored until you import.</source>
        <translation>可以是一个动作、一组源和目标，或它们的列表。导入前不会保存任何内容。</translation>
    </message>
    <message>
        <source>Open a Qeasy definition</source>
        <translation>打开轻易云定义</translation>
    </message>
    <message>
        <source>JSON (*.json *.txt);;All files (*)</source>
        <translation>JSON (*.json *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>From the definition</source>
        <translation>沿用定义中的名称</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>New strategies: %1. Updated: %2.</source>
        <translation>新建 %1 个方案，更新 %2 个。</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::Rail</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>映射字典</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Workspace menu</source>
        <translation>工作区菜单</translation>
    </message>
    <message>
        <source>Alerts (%1)</source>
        <translation>告警（%1）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReconcilePage</name>
    <message>
        <source>No comparison yet</source>
        <translation>暂无比对</translation>
    </message>
    <message>
        <source>Compare the hub with the live source, the target or a file, and see why they differ. Comparing changes nothing.</source>
        <translation>将数据中心与源系统实时数据、目标或文件比对，查明差异原因。比对不会改动任何数据。</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>The source and the target</source>
        <translation>源系统和目标</translation>
    </message>
    <message>
        <source>The live source</source>
        <translation>源系统实时数据</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>The hub agrees with %1: %2.</source>
        <translation>数据中心与 %1 一致：%2。</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Repair: %1.</source>
        <translation>修复：%1。</translation>
    </message>
    <message>
        <source>Delivery: %1.</source>
        <translation>推送：%1。</translation>
    </message>
    <message>
        <source>Export the rows shown</source>
        <translation>导出显示的行</translation>
    </message>
    <message>
        <source>Report with marked cells (*.xlsx);;CSV (*.csv)</source>
        <translation>标出差异单元格的报告 (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>Compare now</source>
        <translation>立即比对</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordDetail</name>
    <message>
        <source>%1   (was %2)</source>
        <translation>%1   （原为 %2）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>已映射</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>履历</translation>
    </message>
    <message>
        <source>As received</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Its run</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Choose a record to see its fields and earlier versions.</source>
        <translation>选择一条记录，查看其字段和历史版本。</translation>
    </message>
    <message>
        <source>%1, batch %2</source>
        <translation>%1，批次 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln version(s)</source>
        <translation>
            <numerusform>%Ln 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>modified at the source %1</source>
        <translation>源系统修改于 %1</translation>
    </message>
    <message>
        <source>(detail)</source>
        <translation>（详情）</translation>
    </message>
    <message>
        <source>(decrypted)</source>
        <translation>（已解密）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordsPage</name>
    <message>
        <source>Search code, name or ID</source>
        <translation>搜索编码、名称或 ID</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>暂无记录</translation>
    </message>
    <message>
        <source>Records arrive with the full init of a strategy.</source>
        <translation>方案完成全量初始化后即有记录。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>未删除</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>无时间戳</translation>
    </message>
    <message>
        <source>Shared code</source>
        <translation>编码重复</translation>
    </message>
    <message>
        <source>Missing at source</source>
        <translation>源系统中缺失</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>移除此筛选条件</translation>
    </message>
    <message>
        <source>Stored by batch %1</source>
        <translation>由批次 %1 写入</translation>
    </message>
    <message>
        <source>Modified before %1</source>
        <translation>修改时间早于 %1</translation>
    </message>
    <message>
        <source>Modified in the future</source>
        <translation>修改时间在未来</translation>
    </message>
    <message>
        <source>Modified %1 to %2</source>
        <translation>修改于 %1 至 %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This strategy has no records yet. Its full init brings them.</source>
        <translation>此方案暂无记录，请先全量初始化。</translation>
    </message>
    <message>
        <source>No record matches the filter.</source>
        <translation>没有符合筛选条件的记录。</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>在 %1 中找到</translation>
    </message>
    <message>
        <source>Export the records shown</source>
        <translation>导出显示的记录</translation>
    </message>
    <message>
        <source>Sheets of the columns shown (*.xlsx *.csv);;Whole records as JSON Lines (*.jsonl)</source>
        <translation>含当前显示列的表格 (*.xlsx *.csv);;JSON Lines 格式的完整记录 (*.jsonl)</translation>
    </message>
    <message>
        <source>As pulled</source>
        <translation>拉取原值</translation>
    </message>
    <message>
        <source>As mapped</source>
        <translation>映射结果</translation>
    </message>
    <message>
        <source>ID map</source>
        <translation>ID 对照</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RepairDialog</name>
    <message>
        <source>Adopt the target&apos;s rows</source>
        <translation>认领目标中的行</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Nothing is sent. Linked rows that differ go as updates with the next delivery.</source>
        <translation>此操作不推送数据。关联后有差异的行将在下次推送时更新。</translation>
    </message>
    <message>
        <source>It writes nothing to the source, deletes nothing downstream, and compares again afterwards.</source>
        <translation>不写入源系统，也不删除下游数据，完成后会重新比对。</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>Add the mapping</source>
        <translation>添加映射</translation>
    </message>
    <message>
        <source>A value that is left empty stays in the inbox.</source>
        <translation>留空的值仍保留在待映射中。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; becomes</source>
        <translation>%1：“%2”映射为</translation>
    </message>
    <message>
        <source>Mapped in a repair</source>
        <translation>修复时添加的映射</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReplyRuleRow</name>
    <message>
        <source>HTTP status</source>
        <translation>HTTP 状态码</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>字段值</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>没有数据</translation>
    </message>
    <message>
        <source>Too many calls</source>
        <translation>调用过于频繁</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>需重新登录</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReplyTree</name>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s)</source>
        <translation>
            <numerusform>%Ln 个字段</numerusform>
        </translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Test shows the reply here. It needs only a method and a path, and proposes the rest.</source>
        <translation>测试后，这里会显示响应。只需填写请求方法和路径，其余设置会自动给出建议。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RolloutDialog</name>
    <message>
        <source>Rollout</source>
        <translation>上线</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Start the trial…</source>
        <translation>开始试运行…</translation>
    </message>
    <message>
        <source>Go live…</source>
        <translation>正式上线…</translation>
    </message>
    <message>
        <source>Days of the trial</source>
        <translation>试运行每日情况</translation>
    </message>
    <message>
        <source>Each day of scheduled pulls is listed here.</source>
        <translation>这里按天列出调度拉取的情况。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Rollout of &quot;%1&quot;</source>
        <translation>“%1”上线</translation>
    </message>
    <message>
        <source>Evidence ticks each step. The list blocks nothing.</source>
        <translation>各步骤依据证据自动勾选。此清单不会阻止任何操作。</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2（%3）</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>取消跳过</translation>
    </message>
    <message>
        <source>Skip…</source>
        <translation>跳过…</translation>
    </message>
    <message>
        <source>Start the trial?</source>
        <translation>开始试运行？</translation>
    </message>
    <message>
        <source>Its schedules are put aside for hourly pulls by day and a comparison every night, and are turned on. Nothing is delivered.</source>
        <translation>原有调度将暂存，改为白天每小时拉取、每晚比对，并启用调度。期间不推送任何数据。</translation>
    </message>
    <message>
        <source>Start the trial</source>
        <translation>开始试运行</translation>
    </message>
    <message>
        <source>Go live?</source>
        <translation>正式上线？</translation>
    </message>
    <message>
        <source>It gets its own schedules, and whichever it lacks of pulls every 15 minutes by day, a nightly compensation, a weekly validation and delivery after each pull. Rows will then be written to its target.</source>
        <translation>将恢复方案原有的调度，并补齐以下缺少的项：白天每 15 分钟拉取、每晚补漏、每周全量校验、每次拉取后推送。此后数据将写入目标。</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>正式上线</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>跳过此步骤</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RowDetail</name>
    <message>
        <source>Fields side by side</source>
        <translation>字段对照</translation>
    </message>
    <message>
        <source>Choose a row</source>
        <translation>请选择一行</translation>
    </message>
    <message>
        <source>F8 goes to the next difference, and Shift+F8 to the one before.</source>
        <translation>按 F8 跳到下一处差异，按 Shift+F8 跳到上一处。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Its story</source>
        <translation>查看履历</translation>
    </message>
    <message>
        <source>They are the same row</source>
        <translation>是同一行</translation>
    </message>
    <message>
        <source>They are not the same row</source>
        <translation>不是同一行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RulesDialog</name>
    <message>
        <source>Rules of comparison</source>
        <translation>比对规则</translation>
    </message>
    <message>
        <source>They are saved with the strategy. Rows pair by id where it is known, and else by the key, which is the code unless you tick one. With a tolerance, even 0, values are compared as decimals.</source>
        <translation>规则随方案保存。已知 ID 的行按 ID 配对，其余按键配对；未勾选键时以编码为键。设置容差后（即使为 0），按十进制数值比对。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>去首尾空格</translation>
    </message>
    <message>
        <source>Any case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Any width</source>
        <translation>忽略全半角</translation>
    </message>
    <message>
        <source>As a date</source>
        <translation>按日期</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>The target&apos;s ids are in</source>
        <translation>目标 ID 所在列</translation>
    </message>
    <message>
        <source>No column of a file</source>
        <translation>文件中无此列</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RunDetail</name>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>No slice has been read to its end, or its evidence is past the retention.</source>
        <translation>没有读完的分片，或其证据已过保留期限。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>No request was made, or its log is past the retention.</source>
        <translation>没有发出请求，或其日志已过保留期限。</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>No row was set aside.</source>
        <translation>没有被搁置的行。</translation>
    </message>
    <message>
        <source>Batch %1: %2 of &quot;%3&quot;</source>
        <translation>批次 %1：“%3”的%2</translation>
    </message>
    <message>
        <source>resumes batch %1</source>
        <translation>接续批次 %1</translation>
    </message>
    <message>
        <source>Requests (%1)</source>
        <translation>请求（%1）</translation>
    </message>
    <message>
        <source>Set aside (%1)</source>
        <translation>搁置（%1）</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RunProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RunsPage</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>No run matches the filter.</source>
        <translation>没有符合筛选条件的运行。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Show the newest runs</source>
        <translation>显示最新的运行</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>暂无运行</translation>
    </message>
    <message>
        <source>Each read and each delivery is listed here with its evidence.</source>
        <translation>每次读取和推送都会连同证据列在这里。</translation>
    </message>
    <message>
        <source>Up to batch %1</source>
        <translation>截至批次 %1</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>全部方案</translation>
    </message>
    <message>
        <source>Show older runs</source>
        <translation>显示更早的运行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SampleDialog</name>
    <message>
        <source>A random sample</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>Of the rows that the filters let through, for checking by eye.</source>
        <translation>从筛选结果中抽取，供人工核对。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SaveDialog</name>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note for the list of versions</source>
        <translation>备注，显示在版本列表中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save a version of %1</source>
        <translation>保存 %1 的新版本</translation>
    </message>
    <message>
        <source>Working out the effect on records…</source>
        <translation>正在计算对记录的影响…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleCard</name>
    <message>
        <source>Build</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Usual rhythms</source>
        <translation>常用频率</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>回溯时长</translation>
    </message>
    <message>
        <source> hours</source>
        <translation> 小时</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>Every side that can be read</source>
        <translation>所有可读取的系统</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>源系统</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Crontab line</source>
        <translation>Crontab 表达式</translation>
    </message>
    <message>
        <source>minute hour date month weekday</source>
        <translation>分 时 日 月 周</translation>
    </message>
    <message>
        <source>%1, as the connection</source>
        <translation>%1，与连接一致</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleList</name>
    <message>
        <source>Add schedule</source>
        <translation>添加调度</translation>
    </message>
    <message>
        <source>A line of your own</source>
        <translation>自定义表达式</translation>
    </message>
    <message>
        <source>They run once the strategy&apos;s switch is on.</source>
        <translation>打开方案的调度开关后才会运行。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SchedulePage</name>
    <message>
        <source>Strategies in run order</source>
        <translation>按运行顺序排列的方案</translation>
    </message>
    <message>
        <source>Skipped times</source>
        <translation>跳过的调度</translation>
    </message>
    <message>
        <source>No scheduled time has been skipped.</source>
        <translation>没有被跳过的调度。</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>运行顺序</translation>
    </message>
    <message>
        <source>Pull each, or init one that needs it</source>
        <translation>逐个拉取，需要时全量初始化</translation>
    </message>
    <message>
        <source>Pull and deliver each</source>
        <translation>逐个拉取并推送</translation>
    </message>
    <message>
        <source>Go to Strategies</source>
        <translation>前往“方案”页</translation>
    </message>
    <message>
        <source>Nothing to schedule yet</source>
        <translation>暂无可调度的方案</translation>
    </message>
    <message>
        <source>Each strategy can pull, deliver and check itself on schedules of its own.</source>
        <translation>每个方案都可按各自的调度拉取、推送和自检。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Edit its schedules</source>
        <translation>编辑调度</translation>
    </message>
    <message>
        <source>Show its runs</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Ran in order: %1 of %2 succeeded.</source>
        <translation>已按顺序运行：共 %2 个，成功 %1 个。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Run all in order</source>
        <translation>按顺序全部运行</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ScheduleSwitch</name>
    <message>
        <source>Schedules on</source>
        <translation>启用调度</translation>
    </message>
    <message>
        <source>Run this strategy&apos;s schedules, and watch it for alerts</source>
        <translation>运行此方案的调度，并监控告警</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SecretsDialog</name>
    <message>
        <source>Missing secrets</source>
        <translation>补填密钥</translation>
    </message>
    <message>
        <source>They go to the system keychain. One that is left empty can be entered later, or be given in the environment variable shown.</source>
        <translation>密钥会存入系统密钥环。留空的可以稍后再填，也可以通过所示的环境变量提供。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::SetAsideDialog</name>
    <message>
        <source>Rows set aside</source>
        <translation>搁置的行</translation>
    </message>
    <message>
        <source>The hub lacks these rows. Correct them at the source, and they arrive with the next pull or validation. Rows that you dismiss are left out from now on, unless they change.</source>
        <translation>数据中心缺少这些行。在源系统中改正后，它们会随下一次增量拉取或全量校验到达。忽略的行今后不再提示，除非它们发生变化。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StorageDialog</name>
    <message>
        <source>Storage and retention</source>
        <translation>存储与保留期限</translation>
    </message>
    <message>
        <source>History past its retention is pruned once a day. Records, rows that a target is still owed, and the charts&apos; figures are always kept.</source>
        <translation>过期的历史数据每天清理一次。记录本身、尚未推送完成的行以及图表数据始终保留。</translation>
    </message>
    <message>
        <source>Save and prune</source>
        <translation>保存并清理</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 天</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>Shrink the file too; every run waits meanwhile</source>
        <translation>同时压缩文件；期间所有运行都会等待</translation>
    </message>
    <message>
        <source>Pruning…</source>
        <translation>正在清理…</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>已保存。%1</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StrategiesPage</name>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>No strategies yet</source>
        <translation>暂无方案</translation>
    </message>
    <message>
        <source>A strategy pulls one list, such as customers or materials, from a connection into the hub.</source>
        <translation>一个方案负责将一类列表（如客户或物料）从连接拉取到数据中心。</translation>
    </message>
    <message>
        <source>Import from Qeasy…</source>
        <translation>从轻易云导入…</translation>
    </message>
    <message>
        <source>A strategy reads from a connection, and there is none yet.</source>
        <translation>方案需要通过连接读取数据，目前还没有连接。</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>添加连接</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StrategyEditor</name>
    <message>
        <source>Strategies</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>New strategy</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Save and run a full init</source>
        <translation>保存并全量初始化</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>It now reads other rows than those that its watermark stands for, so older ones would stay unread.</source>
        <translation>读取范围已变，与当前水位不再对应，较早的行将读不到。</translation>
    </message>
    <message>
        <source>It is saved, and has not read its rows yet.</source>
        <translation>方案已保存，尚未读取数据。</translation>
    </message>
    <message>
        <source>It is not saved: the problems marked in red have to be put right first.</source>
        <translation>未保存：请先修正标红的问题。</translation>
    </message>
    <message>
        <source>Discard the changes to this strategy?</source>
        <translation>放弃对此方案的更改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>这些更改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Approve for the next delivery</source>
        <translation>批准，下次推送时发送</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::StrategyPanel</name>
    <message>
        <source>A custom API</source>
        <translation>自定义 API</translation>
    </message>
    <message>
        <source>The preset %1</source>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>%1 on &quot;%2&quot;</source>
        <translation>%1，来自“%2”</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot;</source>
        <translation>“%1”的记录</translation>
    </message>
    <message>
        <source>%1, to &quot;%2&quot;</source>
        <translation>%1，推送至“%2”</translation>
    </message>
    <message>
        <source>Watermark history</source>
        <translation>水位历史</translation>
    </message>
    <message>
        <source>The watermark&apos;s moves are listed here.</source>
        <translation>这里会列出水位的每次变动。</translation>
    </message>
    <message>
        <source>Read every row and set the watermark</source>
        <translation>读取全部行并设置水位</translation>
    </message>
    <message>
        <source>Read what changed since the watermark</source>
        <translation>读取水位之后的变更</translation>
    </message>
    <message>
        <source>Read a recent or chosen range again</source>
        <translation>重新读取最近或指定的时间范围</translation>
    </message>
    <message>
        <source>Read every row, report drift, and mark missing rows deleted</source>
        <translation>读取所有行，报告偏差，并将缺失的行标记为已删除</translation>
    </message>
    <message>
        <source>Send what the target has not yet accepted</source>
        <translation>推送目标尚未接受的行</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Set the watermark…</source>
        <translation>设置水位…</translation>
    </message>
    <message>
        <source>Show its runs</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Rollout checklist…</source>
        <translation>上线检查清单…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 条已删除</translation>
    </message>
    <message>
        <source>%1 undated</source>
        <translation>%1 条无时间戳</translation>
    </message>
    <message>
        <source>%1 waiting for delivery</source>
        <translation>%1 条待推送</translation>
    </message>
    <message>
        <source>Nothing waits for delivery</source>
        <translation>没有待推送的数据</translation>
    </message>
    <message>
        <source>It maps each record as soon as &quot;%1&quot; has pulled it.</source>
        <translation>“%1”拉取到记录后，本方案会立即映射。</translation>
    </message>
    <message>
        <source>Press Pull now to read from the watermark.</source>
        <translation>点击“立即拉取”，从水位处开始读取。</translation>
    </message>
    <message>
        <source>Press Full init to read every row. After that, a pull reads only what changed.</source>
        <translation>点击“全量初始化”读取全部行，之后的拉取只读取变更。</translation>
    </message>
    <message>
        <source>See the evidence</source>
        <translation>查看证据</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>Full init</source>
        <translation>全量初始化</translation>
    </message>
    <message>
        <source>Fix it in the editor</source>
        <translation>在编辑器中修正</translation>
    </message>
    <message>
        <source>Read the gap</source>
        <translation>补读缺口</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>See the alert</source>
        <translation>查看告警</translation>
    </message>
    <message>
        <source>See the order</source>
        <translation>查看顺序</translation>
    </message>
    <message>
        <source>Open its deliveries</source>
        <translation>查看推送</translation>
    </message>
    <message>
        <source>Open the connection</source>
        <translation>打开连接</translation>
    </message>
    <message>
        <source>The source is read again, and they are marked only if exactly that many are still missing. Their history is kept.</source>
        <translation>将重新读取源系统，仅当缺失的记录仍恰好是这个数量时才会标记。记录的历史会保留。</translation>
    </message>
    <message>
        <source>Mark %1 deleted</source>
        <translation>将 %1 条标记为已删除</translation>
    </message>
    <message>
        <source>Remove the strategy &quot;%1&quot;?</source>
        <translation>删除方案“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Pull now</source>
        <translation>立即拉取</translation>
    </message>
    <message>
        <source>Compensate…</source>
        <translation>补漏…</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>全量校验</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>See the rows…</source>
        <translation>查看这些行…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::TimeChart</name>
    <message>
        <source>Outside the schedule</source>
        <translation>非调度时段</translation>
    </message>
    <message>
        <source>Budget: %1</source>
        <translation>调用配额：%1</translation>
    </message>
    <message>
        <source>At most %1 in %2</source>
        <translation>每 %2 最多 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::VariableRow</name>
    <message>
        <source>Strategy</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>Empty keeps it as it is</source>
        <translation>留空则保持不变</translation>
    </message>
    <message>
        <source>Kept in the keychain, or read from %1.</source>
        <translation>保存在密钥环中，或从 %1 读取。</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>对比版本</translation>
    </message>
    <message>
        <source>Save the chosen version as the newest</source>
        <translation>将所选版本保存为最新版本</translation>
    </message>
    <message>
        <source>The version before</source>
        <translation>上一版本</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Choose a version.</source>
        <translation>请选择一个版本。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::VersionsTab</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>Take this version into the editor; it is saved only when you save</source>
        <translation>将此版本载入编辑器，保存后才生效</translation>
    </message>
    <message>
        <source>The strategy as it is in the editor</source>
        <translation>编辑器中的当前方案</translation>
    </message>
    <message>
        <source>Each save is kept here as a version.</source>
        <translation>每次保存都会在此留下一个版本。</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>两者相同。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WatermarkDialog</name>
    <message>
        <source>Set the watermark</source>
        <translation>设置水位</translation>
    </message>
    <message>
        <source>The next pull of &quot;%1&quot; reads the rows modified since the watermark.</source>
        <translation>“%1”下次拉取时，将读取水位之后修改的行。</translation>
    </message>
    <message>
        <source>Move it to</source>
        <translation>调整到</translation>
    </message>
    <message>
        <source>A time</source>
        <translation>指定时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Such as 2027-01-05 08:00, or three months ago</source>
        <translation>例如 2027-01-05 08:00，或“三个月前”</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Kept in the watermark&apos;s history</source>
        <translation>将记入水位历史</translation>
    </message>
    <message>
        <source>The end of batch %1 (%2): %3</source>
        <translation>批次 %1（%2）的终点：%3</translation>
    </message>
    <message>
        <source>Pulls will pass over this stretch: %1. What no run has read of it shows as a gap.</source>
        <translation>拉取将跳过这段时间：%1。其中从未读取过的部分会显示为缺口。</translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WeekStrip</name>
    <message>
        <source>The coming week</source>
        <translation>未来一周</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln time(s)</source>
        <translation>
            <numerusform>%1：%Ln 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WorkspaceMenu</name>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>新建工作区…</translation>
    </message>
    <message>
        <source>Add an existing folder…</source>
        <translation>添加现有文件夹…</translation>
    </message>
    <message>
        <source>Take this one off the list…</source>
        <translation>从列表中移除此工作区…</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>A workspace holds one client&apos;s connections, strategies and records. This console runs the schedules of all of them.</source>
        <translation>一个工作区存放一家客户的连接、方案和记录。本控制台会运行所有工作区的调度。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Add an existing workspace</source>
        <translation>添加现有工作区</translation>
    </message>
    <message>
        <source>Take &quot;%1&quot; off the list?</source>
        <translation>从列表中移除“%1”？</translation>
    </message>
    <message>
        <source>Its schedules stop. Its files are kept in %1.</source>
        <translation>其调度将停止，文件仍保留在 %1。</translation>
    </message>
    <message>
        <source>Take it off</source>
        <translation>移除</translation>
    </message>
</context>
</TS>
